/** Running and debugging the Test Explorer's tests. */

import * as vscode from "vscode";
import { startDebugging } from "./debugging";
import { Server } from "./server";
import { childrenOf, idOf, nameOf, TestTree, withDescendants } from "./testTree";
import { Answer, Toolchain } from "./toolchain";
import { command, debounced, Handled, messageOf, saveSmalltalkFiles } from "./ui";

/** A line of `stlive test run --stream`. */
interface Case {
  class: string;
  selector: string;
  outcome?: string;
  path: string | null;
  line: number | null;
  failed_line?: number;
  ms?: number;
  type?: string;
  message?: string;
  output?: string;
}

interface Report {
  ran: number;
  failed: number;
  groups: {
    type: string;
    message: string;
    first_application_frame: { label: string; path?: string; line?: number } | null;
  }[];
}

type Runner = (run: vscode.TestRun, items: vscode.TestItem[]) => Promise<void>;

export function registerTesting(server: Server, toolchain: Toolchain): vscode.Disposable[] {
  const tree = new TestTree(server);
  const { controller } = tree;

  async function perform(request: vscode.TestRunRequest, runner: Runner): Promise<void> {
    const run = controller.createTestRun(request);
    const asked = request.include ?? childrenOf(controller.items);
    try {
      await saveSmalltalkFiles();
      await runner(
        run,
        asked.flatMap((item) => without(request.exclude ?? [], item)),
      );
    } finally {
      run.end();
    }
  }

  const runAll: Runner = async (run, items) => {
    for (const root of new Set(items.map((item) => nameOf(item).root))) {
      const ofProject = items.filter((item) => nameOf(item).root === root);
      if (!run.token.isCancellationRequested) await runInProject(run, root, ofProject);
    }
  };

  async function runInProject(run: vscode.TestRun, root: string, items: vscode.TestItem[]): Promise<void> {
    const known = tree.index();
    const waiting = new Set(items.flatMap(withDescendants).filter((item) => !item.children.size));
    for (const item of waiting) run.enqueued(item);

    function onLine(line: string): void {
      const test = line.startsWith("{") ? (JSON.parse(line) as Answer<Case>).result : undefined;
      if (!test?.outcome) return;
      const name = { root, target: `${test.class}>>${test.selector}` };
      const inClass = known.get(idOf({ root, target: test.class }));
      const item =
        known.get(idOf(name)) ?? tree.put(inClass, name, test.selector, placeOf(test.path, test.line));
      waiting.delete(item);
      record(run, item, test);
    }

    const args = [
      "test",
      "run",
      "--stream",
      "--no-session",
      "--",
      ...items.map((item) => nameOf(item).target),
    ];
    try {
      const { result, error, sync } = await toolchain.call<Report>(args, root, { token: run.token, onLine });
      for (const problem of sync?.problems ?? []) say(run, problem);
      if (!result) throw new Error([error?.message, ...(sync?.problems ?? [])].join("\n"));
      for (const { type, message, first_application_frame: frame } of result.groups) {
        say(run, `${type}: ${message}${frame ? `\n  in ${frame.label}  ${frame.path}:${frame.line}` : ""}`);
      }
      say(run, `${result.ran - result.failed} of ${result.ran} passed`);
    } catch (error) {
      if (error instanceof Handled || run.token.isCancellationRequested) return;
      for (const item of waiting) run.errored(item, new vscode.TestMessage(messageOf(error)));
    }
  }

  const debugAll: Runner = async (run, items) => {
    for (const item of items) {
      if (run.token.isCancellationRequested) return;
      const code = await debugOne(run, item);
      if (code === undefined) return; // It was stopped, or did not start.
      if (item.children.size) continue; // The exit code does not tell which tests failed, or were skipped.
      if (code === 0) run.passed(item);
      else run.failed(item, new vscode.TestMessage("It failed in the debugger."));
    }
  };

  const { Run, Debug } = vscode.TestRunProfileKind;
  const running = controller.createRunProfile("Run", Run, (request) => perform(request, runAll), true);
  controller.createRunProfile("Debug", Debug, (request) => perform(request, debugAll), true);
  controller.refreshHandler = () => tree.refresh();

  server.overrides.set("stlive.runTest", async ({ uri, test }: { uri: string; test: string }) => {
    await tree.refresh();
    const root = server.projectOf(vscode.Uri.parse(uri))?.root ?? "";
    const item = tree.index().get(idOf({ root, target: test }));
    if (!item) throw new Error(`${test} is not among the project's tests. Is its class abstract?`);
    await perform(new vscode.TestRunRequest([item], undefined, running), runAll);
  });

  const refresh = debounced(() => server.projects.size && void tree.refresh().catch(server.logFailure), 400);
  const files = vscode.workspace.createFileSystemWatcher("**/*.{class,trait,extension}.st");
  return [
    controller,
    files,
    files.onDidCreate(refresh),
    files.onDidChange(refresh),
    files.onDidDelete(refresh),
    vscode.workspace.onDidSaveTextDocument(({ languageId }) => languageId === "smalltalk" && refresh()),
    server.onStatus(refresh),
    command("debugTest", (launch: vscode.DebugConfiguration) =>
      startDebugging(vscode.Uri.file(String(launch.cwd)).toString(), { ...launch, request: "launch" }),
    ),
  ];
}

/** The item, or as few of its parts as leave out the excluded ones. */
function without(excluded: readonly vscode.TestItem[], item: vscode.TestItem): vscode.TestItem[] {
  if (excluded.includes(item)) return [];
  if (!withDescendants(item).some((each) => excluded.includes(each))) return [item];
  return childrenOf(item.children).flatMap((child) => without(excluded, child));
}

function record(run: vscode.TestRun, item: vscode.TestItem, test: Case): void {
  if (test.output) say(run, test.output, item);
  if (test.outcome === "passed" || test.outcome === "expected_failure") return run.passed(item, test.ms);
  if (test.outcome === "skipped") return run.skipped(item);
  const cause = test.outcome === "failed" ? [test.message] : [test.type, test.message];
  const message = new vscode.TestMessage(
    cause.filter(Boolean).join(": ") || "It was expected to fail, and passed.",
  );
  message.location = placeOf(test.path, test.failed_line ?? test.line);
  [, message.actualOutput, message.expectedOutput] =
    /^Got (.*) instead of (.*)\.$/s.exec(test.message ?? "") ?? [];
  if (test.outcome === "error") run.errored(item, message, test.ms);
  else run.failed(item, message, test.ms);
}

/** Answers the run's exit code, if it came to its end. */
async function debugOne(run: vscode.TestRun, item: vscode.TestItem): Promise<number | undefined> {
  const { root, target } = nameOf(item);
  const isOurs = (session: vscode.DebugSession) => session.configuration.test === target;
  const subscriptions: vscode.Disposable[] = [];
  const ended = new Promise<number | undefined>((resolve) => {
    let code: number | undefined;
    const onDidSendMessage = (message: { event?: string; body?: { exitCode?: number } }) => {
      if (message.event === "exited") code = message.body?.exitCode;
    };
    subscriptions.push(
      vscode.debug.registerDebugAdapterTrackerFactory("pharo", {
        createDebugAdapterTracker: (session) => (isOurs(session) ? { onDidSendMessage } : undefined),
      }),
      vscode.debug.onDidTerminateDebugSession((session) => isOurs(session) && resolve(code)),
    );
  });
  try {
    const launch = { request: "launch", name: target, test: target } as const;
    return (await startDebugging(root, launch, { testRun: run })) ? await ended : undefined;
  } finally {
    vscode.Disposable.from(...subscriptions).dispose();
  }
}

function placeOf(path: string | null, line: number | null): vscode.Location | undefined {
  return path && line
    ? new vscode.Location(vscode.Uri.file(path), new vscode.Position(line - 1, 0))
    : undefined;
}

function say(run: vscode.TestRun, text: string, item?: vscode.TestItem): void {
  run.appendOutput(`${text}\n`.replaceAll("\n", "\r\n"), undefined, item);
}
