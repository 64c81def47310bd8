/** What the walkthrough's buttons do: open a copy of the example shop, and go to its failing test. */

import { cp, mkdir, mkdtemp } from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { command, report } from "./ui";

const OPENING = "openingExample";
const TEST_FILE = "src/Demo-Tests/CartTest.class.st";
const TEST_LINE = "self assert: cart total equals: 42";

export function registerWalkthrough(context: vscode.ExtensionContext): vscode.Disposable[] {
  /** A new copy each time, so that it has its bug, and nothing of the user's is overwritten. */
  async function openExample(): Promise<void> {
    const storage = context.globalStorageUri.fsPath;
    await mkdir(storage, { recursive: true });
    const shop = path.join(await mkdtemp(path.join(storage, "example-")), "shop");
    await cp(context.asAbsolutePath("dist/shop"), shop, { recursive: true });
    const folder = vscode.Uri.file(shop);
    await context.globalState.update(OPENING, folder.fsPath);
    const forceNewWindow = vscode.workspace.workspaceFolders !== undefined;
    await vscode.commands.executeCommand("vscode.openFolder", folder, { forceNewWindow });
  }

  /** In the window that `openExample` has opened. */
  async function goOn(): Promise<void> {
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
    if (folder === undefined || folder !== context.globalState.get(OPENING)) return;
    await context.globalState.update(OPENING, undefined);
    const id = `${context.extension.id}#firstLoop`;
    await vscode.commands.executeCommand("workbench.action.openWalkthrough", { category: id, step: "crash" });
  }

  goOn().catch(report);
  return [command("openExample", openExample), command("showExampleTest", showExampleTest)];
}

async function showExampleTest(): Promise<void> {
  const [file] = await vscode.workspace.findFiles(TEST_FILE, null, 1);
  if (!file) throw new Error("This folder is not the example shop. Run “Smalltalk: Open the Example Shop”.");
  const document = await vscode.workspace.openTextDocument(file);
  const place = document.positionAt(Math.max(document.getText().indexOf(TEST_LINE), 0));
  const selection = new vscode.Range(place, place);
  await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Two, selection });
}
