/** Small things that every feature needs. */

import * as vscode from "vscode";

/** The user has been told already, or has declined. */
export class Handled extends Error {}

export function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("stlive");
}

export function chosenRuntime(): string | undefined {
  const runtime = settings().get<string>("runtime");
  return runtime === "auto" ? undefined : runtime;
}

/** The kinds and names of the problems that are not to keep a test run from passing. */
export function accepted(): string[] {
  return settings().get<string[]>("accept", []);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Keeps text as text: a notification makes a link of `[a](command:b)`, and a label an icon of `$(a)`. */
export function plain(text: string, limit = 600): string {
  const line = text.replace(/\s+/g, " ").replaceAll("](", "]\u200b(").replaceAll("$(", "$\u200b(");
  return line.length > limit ? `${line.slice(0, limit)}…` : line;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function report(error: unknown): void {
  if (!(error instanceof Handled)) void vscode.window.showErrorMessage(plain(messageOf(error)));
}

export function command<Arguments extends unknown[]>(
  name: string,
  action: (...args: Arguments) => unknown,
): vscode.Disposable {
  return vscode.commands.registerCommand(`stlive.${name}`, async (...args: Arguments) => {
    try {
      await action(...args);
    } catch (error) {
      report(error);
    }
  });
}

/** Shows a message with buttons, each of which runs a command or a function. */
export function offer(
  kind: "Information" | "Warning" | "Error",
  message: string,
  actions: Record<string, string | (() => unknown)>,
): void {
  const shown = vscode.window[`show${kind}Message`](plain(message), ...Object.keys(actions));
  Promise.resolve(shown)
    .then((choice) => {
      const action = choice && actions[choice];
      return action && (typeof action === "string" ? vscode.commands.executeCommand(action) : action());
    })
    .catch(report);
}

export function openSetting(name: string): Thenable<unknown> {
  return vscode.commands.executeCommand("workbench.action.openSettings", `stlive.${name}`);
}

export function setContext(name: string, value: unknown): void {
  void vscode.commands.executeCommand("setContext", `stlive.${name}`, value);
}

export function smalltalkEditor(): vscode.TextEditor | undefined {
  const editor = vscode.window.activeTextEditor;
  return editor?.document.languageId === "smalltalk" ? editor : undefined;
}

export async function saveSmalltalkFiles(): Promise<void> {
  const edited = vscode.workspace.textDocuments.filter(
    (each) => each.isDirty && !each.isUntitled && each.languageId === "smalltalk",
  );
  for (const document of edited) await document.save();
}

/** Runs `action` once after a burst of calls. */
export function debounced(action: () => void, milliseconds: number): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
