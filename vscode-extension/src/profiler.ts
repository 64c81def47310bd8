/** Profile It, and the marks on the hot lines of the last profile. */

import * as vscode from "vscode";
import { HotLine, Profile, Profiled } from "./protocol";
import { Server } from "./server";
import { nameOf } from "./testTree";
import { accepted, command, offer, plain, saveSmalltalkFiles, setContext, smalltalkEditor } from "./ui";

/** From this share on, a line is tinted too. */
const HOT = 0.05;

export class Profiler {
  private readonly warm = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorCodeLens.foreground"), margin: "0 0 0 1.5em" },
  });
  private readonly hot = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorWarning.foreground"), margin: "0 0 0 1.5em" },
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.findMatchHighlightBackground"),
    overviewRulerColor: new vscode.ThemeColor("editorWarning.foreground"),
  });
  private last?: Profile;

  constructor(private readonly server: Server) {}

  register(): vscode.Disposable[] {
    this.server.overrides.set("stlive.profile", () => this.profileIt());
    return [
      this.warm,
      this.hot,
      vscode.window.onDidChangeVisibleTextEditors(() => this.mark()),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length) this.forget(document.uri);
      }),
      command("profileIt", () => this.profileIt()),
      command("profileTest", (item: vscode.TestItem) => {
        const { root, target } = nameOf(item);
        return this.take(root, { tests: [target] });
      }),
      command("profileProcesses", async () => this.sample(await this.server.root())),
      command("processes.profile", ({ root, id }: { root: string; id: string }) => this.sample(root, id)),
      command("showHotLines", () => this.pickLine()),
      command("openProfile", () => this.openFile()),
      command("clearProfile", () => this.show(undefined)),
    ];
  }

  private async profileIt(): Promise<void> {
    const editor = smalltalkEditor();
    if (!editor) throw new Error("Select some code in a Smalltalk file or a playground first.");
    await saveSmalltalkFiles(); // before the selection is read, since saving may format the text
    const range = (await this.server.started()).code2ProtocolConverter.asRange(editor.selection);
    await this.take(editor.document.uri.toString(), { range });
  }

  private async sample(root: string, process?: string): Promise<void> {
    const seconds = await vscode.window.showInputBox({
      title: "Profile for how many seconds?",
      value: "5",
      validateInput: (text) => (Number(text) > 0 ? undefined : "Give a number above 0."),
    });
    if (seconds) await this.take(root, { process, seconds: Number(seconds) });
  }

  private async take(uri: string, profiled: Profiled): Promise<void> {
    await saveSmalltalkFiles();
    const edited: vscode.Uri[] = [];
    const listening = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length) edited.push(document.uri);
    });
    try {
      const profile = await this.server.ask("profile", { uri, ...profiled, accept: accepted(), quiet: true });
      this.show(profile);
      this.tell(profile);
      for (const each of edited) this.forget(each);
    } finally {
      listening.dispose();
    }
  }

  private tell({ summary, problem, lines: [hottest] }: Profile): void {
    const named = hottest && `Hottest: ${hottest.label}, line ${hottest.line}.`;
    offer(problem ? "Warning" : "Information", [problem, named, summary].filter(Boolean).join(" "), {
      ...(hottest && { "Hottest Lines": "stlive.showHotLines" }),
      "Open Profile": "stlive.openProfile",
    });
  }

  private show(profile: Profile | undefined): void {
    this.last = profile;
    setContext("hasProfile", profile !== undefined);
    this.mark();
  }

  /** After an edit, the figures are no longer those of the text. */
  private forget(uri: vscode.Uri): void {
    if (this.last?.lines.some((each) => isIn(each, uri)))
      this.show({ ...this.last, lines: this.last.lines.filter((each) => !isIn(each, uri)) });
  }

  private mark(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const own = this.last?.lines.filter(
        (each) => isIn(each, document.uri) && each.line <= document.lineCount,
      );
      const marks = (isHot: boolean) =>
        (own ?? [])
          .filter((each) => each.share >= HOT === isHot)
          .map(({ line, mark }) => {
            const { end } = document.lineAt(line - 1).range;
            return { range: new vscode.Range(end, end), renderOptions: { after: { contentText: mark } } };
          });
      editor.setDecorations(this.hot, marks(true));
      editor.setDecorations(this.warm, marks(false));
    }
  }

  private async pickLine(): Promise<void> {
    const items = (this.last?.lines ?? []).map((each) => ({
      label: plain(each.text),
      description: plain(`${each.label}, line ${each.line}`),
      detail: plain(each.mark),
      each,
    }));
    const picked = await vscode.window.showQuickPick(items, {
      title: "The hottest lines",
      matchOnDescription: true,
    });
    if (!picked) return;
    const selection = new vscode.Range(picked.each.line - 1, 0, picked.each.line - 1, 0);
    await vscode.window.showTextDocument(vscode.Uri.parse(picked.each.uri), { selection });
  }

  private async openFile(): Promise<void> {
    if (this.last) await vscode.commands.executeCommand("vscode.open", vscode.Uri.parse(this.last.file));
  }
}

function isIn(line: HotLine, uri: vscode.Uri): boolean {
  return vscode.Uri.parse(line.uri).toString() === uri.toString();
}
