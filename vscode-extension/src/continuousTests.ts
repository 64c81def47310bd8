/** Continuous runs. The server decides when to run, and what; each of its runs is one of VS Code's. */

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { TestProgress } from "./protocol";
import { Server } from "./server";
import { TestMarks } from "./testMarks";
import { TestTree } from "./testTree";
import { accepted, messageOf, offer } from "./ui";

/** Until `cancellation`, or until the image stops. With no `targets`, all of the project's tests. */
export async function runContinuously(
  server: Server,
  tree: TestTree,
  request: vscode.TestRunRequest,
  { root, targets }: { root: string; targets: string[] },
  cancellation: vscode.CancellationToken,
): Promise<void> {
  const token = randomUUID();
  let current: { run: vscode.TestRun; marks: TestMarks } | undefined;

  function end(): void {
    current?.run.end();
    current = undefined;
  }

  function follow({ event, results, message }: TestProgress): void {
    if (event === "started") {
      // With the same request again, VS Code would add to the run that has ended.
      const again = new vscode.TestRunRequest(request.include, request.exclude, request.profile, true, true);
      const run = tree.controller.createTestRun(again, undefined, false);
      current = { run, marks: new TestMarks(run, tree, root, []) };
      return;
    }
    if (results) current?.marks.finish(results);
    if (message) {
      current?.marks.fail(message);
      offer("Warning", message, {});
    }
    end();
  }

  const listening = [
    server.onTestResults((batch) => batch.token === token && current?.marks.show(batch.tests)),
    server.onTestProgress((progress) => progress.token === token && follow(progress)),
  ];
  try {
    await server.ask("watchTests", { uri: root, tests: targets, accept: accepted(), token }, cancellation);
  } catch (error) {
    if (cancellation.isCancellationRequested) return;
    offer("Warning", messageOf(error), {
      "Go On": () => runContinuously(server, tree, request, { root, targets }, cancellation),
    });
  } finally {
    end();
    for (const each of listening) each.dispose();
  }
}
