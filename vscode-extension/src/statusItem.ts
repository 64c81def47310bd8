/** The status bar item: runtime, state and drift, and a menu behind it. */

import * as vscode from "vscode";
import { Server } from "./server";
import { command, plain, setContext } from "./ui";

type State = "untrusted" | "missing" | "off" | "starting" | "running";

const SETUP = {
  "Download Pharo": "stlive.downloadPharo",
  "Use a Local Pharo…": "stlive.choosePharo",
  "Check the Setup": "stlive.doctor",
  "Restart Language Server": "stlive.restartServer",
};
const MENUS: Record<State, Record<string, string>> = {
  untrusted: { "Manage Workspace Trust": "workbench.trust.manage" },
  missing: { "Try Again": "stlive.restartServer", "Install the Servers": "stlive.installServers" },
  off: { "Start Image": "stlive.start", "Open Playground": "stlive.openPlayground", ...SETUP },
  starting: SETUP,
  running: {
    "Show Drift": "stlive.drift.focus",
    "Browse Image": "stlive.image.focus",
    "Open Playground": "stlive.openPlayground",
    "Attach Debugger": "stlive.attach",
    "Write Image Changes to Files": "stlive.saveToFiles",
    "Save and Stop Image": "stlive.stop",
    ...SETUP,
  },
};
const ICONS: Record<State, string> = {
  untrusted: "shield",
  missing: "error",
  off: "vm-outline",
  starting: "loading~spin",
  running: "vm-running",
};
/** For when no server speaks. */
const WORDS = {
  untrusted: {
    summary: "restricted",
    detail: "No server starts until you trust this folder.",
    warning: false,
  },
  missing: { summary: "no server", detail: "The stlive language server is not running.", warning: true },
  noProject: { summary: "image off", detail: "No project is open yet.", warning: false },
};

export function registerStatusItem(server: Server): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);
  item.name = "Smalltalk Image";
  item.command = "stlive.showMenu";

  function state(): State {
    if (!vscode.workspace.isTrusted) return "untrusted";
    return server.isMissing ? "missing" : (server.current?.image ?? "off");
  }

  function update(): void {
    const now = state();
    const { summary, detail, warning } =
      now === "untrusted" || now === "missing" ? WORDS[now] : (server.current ?? WORDS.noProject);
    setContext("state", now);
    setContext("warning", warning);
    const text =
      now === "running" ? summary.replace(/^./, (first) => first.toUpperCase()) : `Smalltalk: ${summary}`;
    item.text = `$(${ICONS[now]}) ${plain(text)}`;
    item.tooltip = detail;
    item.backgroundColor = warning ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
  }

  async function showMenu(): Promise<void> {
    const entries = Object.entries(MENUS[state()]).map(([label, id]) => ({ label, id }));
    const chosen = await vscode.window.showQuickPick(entries, { title: "Smalltalk" });
    if (chosen) await vscode.commands.executeCommand(chosen.id);
  }

  update();
  item.show();
  return [item, server.onStatus(update), command("showMenu", showMenu)];
}
