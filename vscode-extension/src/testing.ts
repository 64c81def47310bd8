/** Running and debugging the Test Explorer's tests. */

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { runContinuously } from "./continuousTests";
import { startDebugging } from "./debugging";
import { TestResults } from "./protocol";
import { Server } from "./server";
import { addCoverage, giveDetails } from "./testCoverage";
import { TestMarks } from "./testMarks";
import { childrenOf, isOfExamples, nameOf, TestTree, withDescendants } from "./testTree";
import { accepted, command, debounced, Handled, messageOf, plain, saveSmalltalkFiles } from "./ui";

/** What to run in one project. With no `targets`, the server runs all of its tests. */
interface Share {
  root: string;
  items: vscode.TestItem[];
  targets: string[];
}

/** Answers whether the other projects are to run too. */
type Runner = (run: vscode.TestRun, share: Share) => Promise<boolean>;

interface AdapterMessage {
  event?: string;
  body?: unknown;
}

export function registerTesting(server: Server): vscode.Disposable[] {
  const tree = new TestTree(server);
  const { controller } = tree;
  /** By the `testRun` in their configuration: who takes the results of the sessions that this view started. */
  const listeners = new Map<string, (results: TestResults) => void>();

  function sharesOf({ include, exclude = [] }: vscode.TestRunRequest): Share[] {
    const tests = childrenOf(controller.items).filter((item) => !isOfExamples(nameOf(item).target));
    const asked = (include ?? tests).flatMap((item) => without(exclude, item));
    return [...new Set(asked.map((item) => nameOf(item).root))].map((root) => {
      const items = asked.filter((item) => nameOf(item).root === root);
      return {
        root,
        items,
        targets: include || exclude.length ? items.map((item) => nameOf(item).target) : [],
      };
    });
  }

  async function perform(request: vscode.TestRunRequest, runner: Runner, shares?: Share[]): Promise<void> {
    const run = controller.createTestRun(request);
    try {
      await saveSmalltalkFiles();
      for (const share of shares ?? sharesOf(request)) {
        if (run.token.isCancellationRequested || !(await runner(run, share))) return;
      }
    } finally {
      run.end();
    }
  }

  async function watch(
    request: vscode.TestRunRequest,
    cancellation: vscode.CancellationToken,
  ): Promise<void> {
    await tree.refresh();
    const everything = [...server.projects.keys()].map((root) => ({ root, targets: [] }));
    const shares = request.include || request.exclude?.length ? sharesOf(request) : everything;
    await Promise.all(shares.map((share) => runContinuously(server, tree, request, share, cancellation)));
  }

  const runTests: Runner = (run, share) => runShare(run, share, false);
  const coverTests: Runner = (run, share) => runShare(run, share, true);

  async function runShare(
    run: vscode.TestRun,
    { root, items, targets }: Share,
    coverage: boolean,
  ): Promise<boolean> {
    const marks = new TestMarks(run, tree, root, items);
    const token = randomUUID();
    const listening = server.onTestResults((batch) => batch.token === token && marks.show(batch.tests));
    try {
      const argument = { uri: root, tests: targets, accept: accepted(), keepSessions: false, token };
      const results = await server.ask(
        "runTest",
        { ...argument, quiet: true, coverage, byTest: coverage },
        run.token,
      );
      marks.finish(results);
      addCoverage(run, tree, root, results);
    } catch (error) {
      if (error instanceof Handled || run.token.isCancellationRequested) return false;
      marks.fail(messageOf(error));
    } finally {
      listening.dispose();
    }
    return true;
  }

  const debugTests: Runner = async (run, share) => {
    const marks = new TestMarks(run, tree, share.root, share.items);
    const results = await debugShare(share, run.token);
    if (results) marks.finish(results);
    return results !== undefined && results.verdict !== "interrupted";
  };

  /**
   * Answers the session's last results, since a rerun in the debugger may mend what failed.
   *
   * The session is not tied to the run with the option `testRun`. VS Code would then send neither Stop nor Restart
   * to the adapter, and only cancel the run.
   */
  async function debugShare(
    { root, targets }: Share,
    token: vscode.CancellationToken,
  ): Promise<TestResults | undefined> {
    const testRun = randomUUID();
    const isOurs = ({ configuration }: vscode.DebugSession) => configuration.testRun === testRun;
    const listening: vscode.Disposable[] = [];
    let last: TestResults | undefined;
    listeners.set(testRun, (results) => (last = results));
    const ended = new Promise<void>((resolve) => {
      listening.push(vscode.debug.onDidTerminateDebugSession((session) => isOurs(session) && resolve()));
    });
    listening.push(
      vscode.debug.onDidStartDebugSession((session) => {
        if (!isOurs(session)) return;
        const stop = () => void vscode.debug.stopDebugging(session);
        if (token.isCancellationRequested) stop();
        else listening.push(token.onCancellationRequested(stop));
      }),
    );
    try {
      const name = plain(targets.join(", ") || "All tests", 60);
      if (await startDebugging(root, { request: "launch", name, test: targets, testRun })) await ended;
      return last;
    } finally {
      listeners.delete(testRun);
      for (const each of listening) each.dispose();
    }
  }

  /** A session that began elsewhere, as with F5 or a lens, gets a run of its own for each result. */
  function showDebugged({ configuration }: vscode.DebugSession, results: TestResults): void {
    const listener = listeners.get(String(configuration.testRun));
    if (listener) return listener(results);
    const root = server.projectOf(vscode.Uri.file(String(configuration.cwd)))?.root;
    if (!root) return;
    const items = results.tests.map((test) => tree.itemFor(root, test));
    const run = controller.createTestRun(new vscode.TestRunRequest(items, undefined, debugging, false, true));
    new TestMarks(run, tree, root, []).finish(results);
    run.end();
  }

  const { Run, Debug, Coverage } = vscode.TestRunProfileKind;
  const running = controller.createRunProfile(
    "Run",
    Run,
    (request, cancellation) =>
      request.continuous ? watch(request, cancellation) : perform(request, runTests),
    true,
  );
  running.supportsContinuousRun = true;
  giveDetails(
    controller.createRunProfile(
      "Run with Coverage",
      Coverage,
      (request) => perform(request, coverTests),
      true,
    ),
  );
  const debugging = controller.createRunProfile(
    "Debug",
    Debug,
    (request) => perform(request, debugTests),
    true,
  );
  controller.refreshHandler = () => tree.refresh();

  function runExamples(root: string, target: string): Promise<void> {
    const request = new vscode.TestRunRequest([], undefined, running);
    return perform(request, runTests, [{ root, items: [], targets: [target] }]);
  }

  server.overrides.set("stlive.runTest", async ({ uri, test }: { uri: string; test: string }) => {
    await tree.refresh();
    const root = server.projectOf(vscode.Uri.parse(uri))?.root ?? "";
    const item = tree.find({ root, target: test });
    if (item) await perform(new vscode.TestRunRequest([item], undefined, running), runTests);
    else if (root && isOfExamples(test)) await runExamples(root, test);
    else await server.ask("runTest", { uri, tests: [test], accept: accepted(), keepSessions: false });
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
    server.onImageChange(({ what }) => what === "code" && refresh()),
    // A tracker hears the event before the session ends, which onDidReceiveDebugSessionCustomEvent may not.
    vscode.debug.registerDebugAdapterTrackerFactory("pharo", {
      createDebugAdapterTracker: (session) => ({
        onDidSendMessage: ({ event, body }: AdapterMessage) =>
          event === "pharo/testResults" && showDebugged(session, body as TestResults),
      }),
    }),
    command("runExamples", async () => runExamples(await server.root(), "[examples]")),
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
