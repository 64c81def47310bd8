/** Puts the features together. The logic is in st-lsp, st-dap and the `stlive` command. */

import * as vscode from "vscode";
import { Position } from "vscode-languageclient";
import { registerDebugging } from "./debugging";
import { DriftView } from "./driftView";
import { ImageView } from "./imageView";
import { Inspector } from "./inspectorView";
import { registerLifecycle } from "./lifecycle";
import { PastView } from "./pastView";
import { registerPlayground } from "./playground";
import { ProcessesView } from "./processesView";
import { Profiler } from "./profiler";
import { registerRepairs } from "./repair";
import { RunsView } from "./runsView";
import { Server } from "./server";
import { registerStatusItem } from "./statusItem";
import { registerTesting } from "./testing";
import { Toolchain } from "./toolchain";
import { command, debounced, report, setContext } from "./ui";
import { registerWalkthrough } from "./walkthrough";

const SERVER_SETTINGS = ["path", "runtime", "instance", "autoStart", "watch", "critiques"];

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("stlive");
  const toolchain = new Toolchain(context, log);
  const server = (running = new Server(toolchain, log));
  const inspector = new Inspector(server);
  const runs = new RunsView(server);
  // The settings editor writes a path while it is still being typed.
  const restart = debounced(() => vscode.workspace.isTrusted && void server.restart().catch(report), 1000);
  const start = () => void server.started().catch(report);

  context.subscriptions.push(
    log,
    ...registerStatusItem(server),
    ...registerLifecycle(server, toolchain, log, context.globalState),
    ...registerDebugging(server, toolchain, context.workspaceState),
    ...registerRepairs(),
    ...registerPlayground(server, inspector, runs),
    ...registerTesting(server),
    ...registerWalkthrough(context),
    ...new ImageView(server).register(),
    ...new DriftView(server).register(),
    ...new PastView().register(),
    ...new ProcessesView(server).register(),
    ...new Profiler(server).register(),
    ...inspector.register(),
    ...runs.register(),
    command("showSenders", (file: string, position: Position, narrowed: boolean) =>
      showSenders(server, file, position, narrowed),
    ),
    command("showReachingSenders", () => {
      const editor = vscode.window.activeTextEditor;
      return editor && showSenders(server, editor.document.uri.toString(), editor.selection.active, true);
    }),
    command("startRename", startRename),
    vscode.window.onDidChangeActiveTextEditor((editor) => server.follow(editor)),
    vscode.workspace.onDidChangeWorkspaceFolders(() => server.forgetClosedProjects()),
    vscode.workspace.onDidGrantWorkspaceTrust(start),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (SERVER_SETTINGS.some((name) => event.affectsConfiguration(`stlive.${name}`))) restart();
    }),
  );
  setContext("active", true);
  if (vscode.workspace.isTrusted) start();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

async function showSenders(
  server: Server,
  file: string,
  { line, character }: Position,
  narrowed: boolean,
): Promise<void> {
  const found = await server.ask("senders", { uri: file, position: { line, character }, narrowed });
  await vscode.commands.executeCommand(
    "editor.action.showReferences",
    vscode.Uri.parse(file),
    new vscode.Position(line, character),
    await (await server.started()).protocol2CodeConverter.asReferences(found),
  );
}

/** The rename box stays open until the user is done, so the code action must not wait for it. */
function startRename(file: string, { line, character }: Position): void {
  void vscode.commands.executeCommand("editor.action.rename", [
    vscode.Uri.parse(file),
    new vscode.Position(line, character),
  ]);
}
