/** The status bar item: runtime, state and drift, and a menu behind it. */

import * as vscode from "vscode";
import { Server } from "./server";
import { command, count, plain, setContext } from "./ui";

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
const WORDS = {
  untrusted: ["$(shield) Smalltalk: restricted", "No server starts until you trust this folder."],
  missing: ["$(error) Smalltalk: no server", "The stlive language server is not running."],
  off: ["$(vm-outline) Smalltalk: image off", "The image starts when you evaluate, test or debug."],
  starting: ["$(loading~spin) Smalltalk: starting", "Starting…"],
} as const;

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
    const { runtime, version, drift = 0, problems = 0 } = server.current ?? {};
    setContext("state", now);
    if (now === "running") {
      const name = runtime === "pharo" ? `Pharo ${/\d+/.exec(version ?? "")?.[0] ?? ""}` : "Embedded runtime";
      item.text = `$(vm-running) ${name}: ${drift ? `${drift} drifted` : problems ? "load failed" : "in step"}`;
      item.tooltip = [
        runtime === "pharo"
          ? `The image runs on ${plain(version ?? "")}.`
          : "The image does not run on Pharo.",
        drift ? `Files and image differ in ${count(drift, "definition")}.` : "",
        problems ? `${count(problems, "problem")} in loading the files.` : "",
      ]
        .join(" ")
        .trim();
    } else {
      [item.text, item.tooltip] = WORDS[now];
    }
    const needsCare = now === "missing" || drift > 0 || problems > 0;
    item.backgroundColor = needsCare ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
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
