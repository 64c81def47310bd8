/** Do it, print it, inspect it and debug it, on the selection or else on the cursor's line. */

import * as vscode from "vscode";
import { startDebugging, verbatim } from "./debugging";
import { Inspector } from "./inspectorView";
import { Value } from "./protocol";
import { RunsView } from "./runsView";
import { Server } from "./server";
import { command, Handled, plain, smalltalkEditor } from "./ui";

export function registerPlayground(
  server: Server,
  inspector: Inspector,
  runs: RunsView,
): vscode.Disposable[] {
  const transcript = vscode.window.createOutputChannel("Smalltalk Transcript");
  const hint = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorCodeLens.foreground"), margin: "0 0 0 1.5em" },
  });

  async function evaluate({ document }: vscode.TextEditor, { start, end }: vscode.Range): Promise<Value> {
    const client = await server.started();
    const range = client.code2ProtocolConverter.asRange(new vscode.Range(start, end));
    const uri = document.uri.toString();
    const { value, output, error } = await server.ask("evaluate", { uri, range, quiet: true });
    if (output) {
      transcript.append(output.replace(/\r\n?/g, "\n"));
      transcript.show(true);
    }
    if (value) return value;
    const cause = error ? `${error.type}: ${error.message}` : "The evaluation gave no value.";
    if (!error?.session) throw new Error(cause);
    runs.offerToDebug(rootOf(document), error.session, cause);
    throw new Handled(cause);
  }

  function rootOf(document: vscode.TextDocument): string {
    // A text outside every project goes with the first, as in the server.
    return (server.projectOf(document.uri) ?? [...server.projects.values()][0])?.root ?? "";
  }

  function showBeside(editor: vscode.TextEditor, range: vscode.Range, value: Value): void {
    const { end } = editor.document.lineAt(Math.min(range.end.line, editor.document.lineCount - 1)).range;
    const renderOptions = { after: { contentText: `⇒ ${plain(printed(value), 120)}` } };
    editor.setDecorations(hint, [{ range: new vscode.Range(end, end), renderOptions }]);
  }

  async function doIt(): Promise<void> {
    const [editor, range] = selection();
    showBeside(editor, range, await evaluate(editor, range));
  }

  /** As a comment, so that the text stays valid code; selected, so that one key removes it. */
  async function printIt(): Promise<void> {
    const [editor, range] = selection();
    const { document } = editor;
    const version = document.version;
    const value = await evaluate(editor, range);
    const comment = ` "${printed(value).replaceAll('"', '""')}"`;
    const canInsert = document.version === version && !document.uri.path.includes("/.stlive/mirror/");
    const snippet = new vscode.SnippetString().appendPlaceholder(comment, 0);
    if (!(canInsert && (await editor.insertSnippet(snippet, range.end)))) showBeside(editor, range, value);
  }

  async function inspectIt(): Promise<void> {
    const [editor, range] = selection();
    const code = editor.document.getText(range);
    const value = await evaluate(editor, range);
    await inspector.show(editor.document.uri.toString(), code, value);
  }

  async function debugIt(): Promise<void> {
    const [{ document }, range] = selection();
    const code = document.getText(range);
    await server.started();
    const root = rootOf(document) || (await server.root());
    await startDebugging(root, { request: "launch", name: "Debug It", stopOnEntry: true, ...verbatim(code) });
  }

  server.overrides.set("stlive.evaluate", doIt).set("stlive.print", printIt).set("stlive.inspect", inspectIt);
  return [
    transcript,
    hint,
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor.setDecorations(hint, [])),
    command("doIt", doIt),
    command("printIt", printIt),
    command("inspectIt", inspectIt),
    command("debugIt", debugIt),
    command("openPlayground", async () =>
      vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "smalltalk" })),
    ),
  ];
}

function selection(): [vscode.TextEditor, vscode.Range] {
  const editor = smalltalkEditor();
  if (!editor) throw new Error("Select some code in a Smalltalk file or a playground first.");
  const { document, selection } = editor;
  const range = selection.isEmpty ? document.lineAt(selection.active).range : selection;
  const code = document.getText(range).trimEnd();
  if (!code) throw new Error("There is nothing to evaluate here. Select some code first.");
  return [
    editor,
    new vscode.Range(range.start, document.positionAt(document.offsetAt(range.start) + code.length)),
  ];
}

function printed(value: Value): string {
  return value.print + (value.cut ? "…" : "");
}
