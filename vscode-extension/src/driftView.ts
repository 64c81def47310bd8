/** The Drift view: what differs between files and image, side by side, and which side to keep. */

import * as vscode from "vscode";
import { Difference } from "./protocol";
import { Server } from "./server";
import { command, count, debounced, plain } from "./ui";

const SCHEME = "stlive-drift";
const CHANGE_ICONS = { added: "diff-added", changed: "diff-modified", removed: "diff-removed" };
const STATE_COLORS: Record<string, string | undefined> = {
  conflict: "list.errorForeground",
  load_failed: "list.errorForeground",
  pending_removal: "list.warningForeground",
};

/** `uri` is any place in the project. */
interface Named {
  uri: string;
  label: string;
}

type Row = Difference & Named;

export class DriftView implements vscode.TreeDataProvider<Row>, vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly textChanged = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly onDidChange = this.textChanged.event;
  private readonly view: vscode.TreeView<Row>;
  private rows: Row[] = [];

  constructor(private readonly server: Server) {
    this.view = vscode.window.createTreeView("stlive.drift", { treeDataProvider: this });
  }

  register(): vscode.Disposable[] {
    const refresh = debounced(() => void this.refresh().catch(this.server.logFailure), 100);
    this.server.overrides.set("stlive.showDifference", (named: Named) => this.compare(named));
    this.server.overrides.set("stlive.keepFile", (named: Named) => this.keep("keepFile", named));
    return [
      this.view,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      this.server.onStatus(refresh),
      this.server.onImageChange(({ what }) => what === "code" && refresh()),
      // One state may turn into another while the count stays; its diagnostic changes then.
      vscode.languages.onDidChangeDiagnostics(() => this.rows.length && refresh()),
      command("drift.compare", (named: Named) => this.compare(named)),
      command("drift.keepFile", (target: Named | vscode.Uri) => this.keep("keepFile", target)),
      command("drift.keepImage", (target: Named | vscode.Uri) => this.keep("keepImage", target)),
      command("drift.keepValues", (row: Row) => this.keepValues(row)),
    ];
  }

  getChildren(): Row[] {
    return this.rows;
  }

  getTreeItem({ uri, label, state, change, summary, message, likelyRenames }: Row): vscode.TreeItem {
    const color = STATE_COLORS[state];
    return {
      id: `${uri} ${label}`,
      label: plain(label),
      description: summary,
      tooltip: message,
      iconPath: new vscode.ThemeIcon(CHANGE_ICONS[change], color ? new vscode.ThemeColor(color) : undefined),
      contextValue: Object.keys(likelyRenames).length ? "renamed" : undefined,
      command: { title: "Compare", command: "stlive.drift.compare", arguments: [{ uri, label }] },
    };
  }

  async provideTextDocumentContent(text: vscode.Uri): Promise<string> {
    const { uri, label } = namedBy(text);
    const found = (await this.server.ask("listDrift", { uri })).find((each) => each.label === label);
    if (!found) return '"File and image are in step."';
    return (text.path === "/file.st" ? found.fileText : found.imageText) ?? "";
  }

  private async refresh(): Promise<void> {
    const project = this.server.current;
    const found =
      project?.image === "running" ? await this.server.ask("listDrift", { uri: project.root }) : [];
    const rows = found.map((each) => ({ ...each, uri: project?.root ?? "" }));
    if (JSON.stringify(rows) === JSON.stringify(this.rows)) return;
    this.rows = rows;
    this.view.badge = { value: rows.length, tooltip: count(rows.length, "drifted definition") };
    this.changed.fire();
    for (const { uri } of vscode.workspace.textDocuments)
      if (uri.scheme === SCHEME) this.textChanged.fire(uri);
  }

  private async compare({ uri, label }: Named): Promise<void> {
    const query = JSON.stringify({ uri: this.server.projectOf(vscode.Uri.parse(uri))?.root ?? uri, label });
    const sides = ["/file.st", "/image.st"].map((path) => vscode.Uri.from({ scheme: SCHEME, path, query }));
    for (const side of sides) this.textChanged.fire(side);
    await vscode.commands.executeCommand("vscode.diff", ...sides, `${plain(label)} (file ↔ image)`);
  }

  private async keepValues({ uri, file, label, likelyRenames }: Row): Promise<void> {
    const items = Object.entries(likelyRenames).map(([old, renamed]) => ({
      label: `Keep the values of ${old} in ${renamed}`,
      names: { old, new: renamed },
    }));
    const chosen = await vscode.window.showQuickPick(items, { title: plain(label) });
    if (chosen) await this.server.ask("keepValues", { uri: file ?? uri, label, ...chosen.names });
  }

  private async keep(side: "keepFile" | "keepImage", target: Named | vscode.Uri): Promise<void> {
    const { uri, label } = target instanceof vscode.Uri ? namedBy(target) : target;
    const row = (await this.server.ask("listDrift", { uri })).find((each) => each.label === label);
    await this.server.ask(side, { uri: row?.file ?? uri, label });
    const shows = ({ input }: vscode.Tab) =>
      input instanceof vscode.TabInputTextDiff &&
      input.modified.scheme === SCHEME &&
      namedBy(input.modified).label === label;
    await vscode.window.tabGroups.close(
      vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(shows),
    );
  }
}

function namedBy(text: vscode.Uri): Named {
  return JSON.parse(text.query) as Named;
}
