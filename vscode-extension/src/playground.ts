/** Do it, print it, inspect it and debug it, on the selection or else on the cursor's line. */

import * as vscode from "vscode";
import { startDebugging, verbatim } from "./debugging";
import { Inspector } from "./inspectorView";
import { Evaluated, Selection } from "./protocol";
import { RunsView } from "./runsView";
import { Server } from "./server";
import { accepted, command, Handled, offer, plain, smalltalkEditor } from "./ui";

export function registerPlayground(
  server: Server,
  inspector: Inspector,
  runs: RunsView,
): vscode.Disposable[] {
  const transcript = vscode.window.createOutputChannel("Smalltalk Transcript");
  const hint = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorCodeLens.foreground"), margin: "0 0 0 1.5em" },
  });

  async function argumentFor({ uri }: vscode.TextDocument, range: vscode.Range) {
    const { code2ProtocolConverter } = await server.started();
    return { uri: uri.toString(), range: code2ProtocolConverter.asRange(range), frame: selectedFrame() };
  }

  /** A failure is shown, and then thrown. */
  async function evaluate(
    name: "evaluate" | "print",
    editor: vscode.TextEditor,
    selected: vscode.Range,
  ): Promise<Evaluated> {
    const { protocol2CodeConverter } = await server.started();
    const { document } = editor;
    const version = document.version;
    const session = vscode.debug.activeStackItem?.session;
    const argument = await argumentFor(document, selected);
    const result = await server.ask(name, { ...argument, accept: accepted(), quiet: true });
    if (result.inFrame)
      session?.customRequest("pharo/invalidate", { area: "variables" }).then(undefined, server.logFailure);
    const { output, objection, warnings = [], error } = result;
    if (output) transcript.show(true);
    for (const warning of objection ? [objection, ...warnings] : warnings) offer("Warning", warning, {});
    if (!error) return result;
    if (error.range && document.version === version) {
      // The server underlines the place.
      const place = protocol2CodeConverter.asRange(error.range);
      editor.selection = new vscode.Selection(place.start, place.start);
      editor.revealRange(place, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
    if (!error.session) throw new Error(error.headline);
    runs.offerToDebug(rootOf(document), error.session, error.headline);
    throw new Handled(error.headline);
  }

  function rootOf(document: vscode.TextDocument): string {
    // A text outside every project goes with the first, as in the server.
    return (server.projectOf(document.uri) ?? [...server.projects.values()][0])?.root ?? "";
  }

  function showBeside(
    editor: vscode.TextEditor,
    range: vscode.Range,
    { text = "", inFrame }: Evaluated,
  ): void {
    const { end } = editor.document.lineAt(Math.min(range.end.line, editor.document.lineCount - 1)).range;
    const contentText = `⇒ ${plain(text, 120)}${inFrame ? " (in the selected frame)" : ""}`;
    const renderOptions = { after: { contentText } };
    editor.setDecorations(hint, [{ range: new vscode.Range(end, end), renderOptions }]);
  }

  async function doIt(): Promise<void> {
    const [editor, range] = selection();
    showBeside(editor, range, await evaluate("evaluate", editor, range));
  }

  /** The inserted comment is selected, so that one key removes it. */
  async function printIt(): Promise<void> {
    const [editor, range] = selection();
    const version = editor.document.version;
    const result = await evaluate("print", editor, range);
    if (result.edit && editor.document.version === version) {
      const place = (await server.started()).protocol2CodeConverter.asRange(result.edit.range);
      const snippet = new vscode.SnippetString().appendPlaceholder(result.edit.newText, 0);
      if (await editor.insertSnippet(snippet, place)) return;
    }
    showBeside(editor, range, result);
  }

  async function inspectIt(): Promise<void> {
    const [editor, range] = selection();
    const code = editor.document.getText(range);
    const { value } = await evaluate("evaluate", editor, range);
    if (value) await inspector.show(editor.document.uri.toString(), code, value);
  }

  async function debugIt(): Promise<void> {
    const [{ document }, range] = selection();
    const { expression, ...launch } = await server.ask("launchFor", await argumentFor(document, range));
    const root = rootOf(document) || (await server.root());
    await startDebugging(root, { request: "launch", name: "Debug It", ...launch, ...verbatim(expression) });
  }

  server.overrides.set("stlive.evaluate", doIt).set("stlive.print", printIt).set("stlive.inspect", inspectIt);
  return [
    transcript,
    server.onTranscript((text) => transcript.append(text)),
    command("showTranscript", () => transcript.show(true)),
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

function selectedFrame(): Selection["frame"] {
  const item = vscode.debug.activeStackItem;
  if (item?.session.type !== "pharo" || !("frameId" in item)) return undefined;
  const { cwd, instance } = item.session.configuration as { cwd?: string; instance?: string };
  return cwd ? { id: item.frameId, cwd, instance } : undefined;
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
