/** What Pharo's debugger offers beyond VS Code's: step past, rerun, return a value, create the missing method. */

import * as vscode from "vscode";
import { command, plain, saveSmalltalkFiles, setContext } from "./ui";

interface Message {
  event?: string;
  body?: { threadId?: number; text?: string };
}

interface Created {
  source: { path: string };
  line: number;
  column: number;
}

export function registerRepairs(): vscode.Disposable[] {
  const notUnderstood = new Set<string>();
  const keyOf = (session: vscode.DebugSession, thread?: number) => `${session.id} ${thread}`;

  function updateButton(): void {
    const item = vscode.debug.activeStackItem;
    setContext("notUnderstood", item !== undefined && notUnderstood.has(keyOf(item.session, item.threadId)));
  }

  function track(session: vscode.DebugSession, { event, body }: Message): void {
    if (event !== "stopped") return;
    const key = keyOf(session, body?.threadId);
    if (/^(MessageNotUnderstood|SubclassResponsibility)/.test(body?.text ?? "")) notUnderstood.add(key);
    else notUnderstood.delete(key);
    updateButton();
  }

  return [
    vscode.debug.registerDebugAdapterTrackerFactory("pharo", {
      createDebugAdapterTracker: (session) => ({ onDidSendMessage: (m: Message) => track(session, m) }),
    }),
    vscode.debug.onDidChangeActiveStackItem(updateButton),
    command("stepPast", stepPast),
    command("rerun", rerun),
    command("returnValue", returnValue),
    command("resumeWith", resumeWith),
    command("createMethod", createMethod),
  ];
}

export function selected(): vscode.DebugThread | vscode.DebugStackFrame {
  const item = vscode.debug.activeStackItem;
  if (item?.session.type !== "pharo")
    throw new Error("Select a Smalltalk frame in the Call Stack view first.");
  return item;
}

async function stepPast(): Promise<void> {
  const { session, threadId } = selected();
  await session.customRequest("pharo/stepPast", { threadId });
}

async function rerun(): Promise<void> {
  const { session, threadId } = selected();
  await saveSmalltalkFiles();
  await session.customRequest("pharo/rerun", { threadId });
}

async function returnValue(): Promise<void> {
  const item = selected();
  const { session, threadId } = item;
  const { stackFrames } = (await session.customRequest("stackTrace", { threadId })) as {
    stackFrames: { id: number; name: string }[];
  };
  const frame = "frameId" in item ? stackFrames.find((each) => each.id === item.frameId) : stackFrames[0];
  if (!frame) throw new Error("That frame is gone. Select another in the Call Stack view.");
  const expression = await askForValue(`Return from ${plain(frame.name)}`);
  if (expression) await session.customRequest("pharo/returnValue", { frameId: frame.id, expression });
}

async function resumeWith(): Promise<void> {
  const { session, threadId } = selected();
  const expression = await askForValue("Resume the exception with a value");
  if (expression) await session.customRequest("pharo/resumeWith", { threadId, expression });
}

async function createMethod(): Promise<void> {
  const { session, threadId } = selected();
  await saveSmalltalkFiles(); // The adapter writes the file, which must not part from its buffer.
  const created = (await session.customRequest("pharo/createMethod", { threadId })) as Created;
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(created.source.path));
  const { document } = editor;
  if (document.isDirty || vscode.window.activeTextEditor?.document !== document) return;
  // An open document follows its file late or never, and the wrong line would be selected for typing over.
  await vscode.commands.executeCommand("workbench.action.files.revert");
  const { range } = document.lineAt(created.line - 1);
  editor.selection = new vscode.Selection(range.start.translate(0, created.column - 1), range.end);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

function askForValue(title: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title,
    prompt: "A Smalltalk expression.",
    value: "nil",
    ignoreFocusOut: true,
  });
}
