/** The Inspector view: inspected objects, the newest first, with their parts fetched as they are opened. */

import * as vscode from "vscode";
import { Part, PartsPage, Value } from "./protocol";
import { Server } from "./server";
import { command, messageOf, offer, plain } from "./ui";

const PAGE = 100;
const MOST_ROOTS = 20;
const MOST_ROWS_AS_TEXT = 2000;
const SCHEME = "stlive-view";

/** By the kind of an object's own view. */
const ICONS: Record<string, string> = {
  table: "table",
  list: "list-flat",
  tree: "list-tree",
  text: "note",
  picture: "file-media",
  failed: "error",
  unsupported: "circle-slash",
};

interface Row {
  /** The document that it was inspected from, which names the project. */
  uri: string;
  name: string;
  /** Beside the name. */
  text?: string;
  tooltip?: string;
  /** In a row that stands for an object. */
  value?: Value;
  /** In a row that stands for one of an object's own views. */
  view?: Value;
  /** The reference whose parts are the children, from `offset` on. */
  ref?: string;
  offset?: number;
  /** A collection's slots are folded away, since its items are what one looks for. */
  children?: Row[];
}

export class Inspector implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private rows: Row[] = [];
  /** The views that are open in editors, by their URI. */
  private readonly texts = new Map<string, string>();

  constructor(private readonly server: Server) {}

  register(): vscode.Disposable[] {
    return [
      vscode.window.createTreeView("stlive.inspector", { treeDataProvider: this }),
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: (uri) => this.texts.get(uri.toString()),
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.texts.delete(uri.toString())),
      command("inspector.refresh", () => this.refresh()),
      command("inspector.clear", () => this.replace([])),
      command("inspector.copy", (row: Row) => this.copy(row)),
      command("inspector.open", (row: Row) => this.open(row)),
    ];
  }

  async show(uri: string, code: string, value: Value): Promise<void> {
    this.replace([objectRow(uri, plain(code.trim(), 40), value), ...this.rows.slice(0, MOST_ROOTS - 1)]);
    await vscode.commands.executeCommand("stlive.inspector.focus", { preserveFocus: true });
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    const { name, text, tooltip, value, view } = row;
    const item = new vscode.TreeItem(
      plain(name),
      !(row.ref ?? row.children) ? None : row === this.rows[0] ? Expanded : Collapsed,
    );
    item.description = text && plain(text, 200);
    item.tooltip = tooltip;
    if (value) item.contextValue = "value";
    if (view) item.iconPath = new vscode.ThemeIcon(ICONS[view.class] ?? "eye");
    if (view?.ref && view.class !== "tree") item.contextValue = "view";
    if (view?.ref && !row.ref)
      item.command = { command: "stlive.inspector.open", title: "Open", arguments: [row] };
    return item;
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (!row) return this.rows;
    const { uri, ref, offset = 0 } = row;
    if (!ref) return row.children ?? [];
    try {
      const page = await this.server.ask("parts", { uri, ref, offset, limit: PAGE });
      if (page.kind === "views") return page.named.map((part) => viewRow(uri, part));
      const views: Row[] = page.views && !offset ? [{ uri, name: "views", ref: page.views }] : [];
      const slots = page.named.map(({ name, value }) => objectRow(uri, name, value));
      if (!page.total) return [...views, ...slots];
      const items = page.items.map((part) => itemRow(uri, part, page));
      const next = offset + items.length;
      if (next < page.total) items.push({ uri, name: `${page.total - next} more`, ref, offset: next });
      const rest = page.kind || !slots.length ? slots : [{ uri, name: "slots", children: slots }];
      return [...views, ...items, ...rest];
    } catch (error) {
      return [{ uri, name: messageOf(error) }];
    }
  }

  private async refresh(): Promise<void> {
    const renew = async (row: Row) => {
      const { uri, name, ref } = row;
      if (!ref) return;
      try {
        Object.assign(row, objectRow(uri, name, await this.server.ask("describe", { uri, ref })));
      } catch (error) {
        row.text = row.tooltip = messageOf(error);
      }
    };
    await Promise.all(this.rows.map(renew));
    this.changed.fire();
  }

  private async copy({ uri, value }: Row): Promise<void> {
    if (!value) return;
    const { print, cut } = value.ref
      ? await this.server.ask("describe", { uri, ref: value.ref, whole: true })
      : value;
    await vscode.env.clipboard.writeText(print);
    if (cut) offer("Warning", `The value is too long. Its first ${print.length} characters were copied.`, {});
  }

  /** A picture, a text or a table needs more room than the side bar has. */
  private async open({ uri, name, view }: Row): Promise<void> {
    if (!view?.ref) return;
    const asked = { uri, ref: view.ref };
    let target: vscode.Uri;
    if (view.class === "picture") {
      target = vscode.Uri.file((await this.server.ask("picture", asked)).path);
    } else {
      target = vscode.Uri.from({ scheme: SCHEME, path: `/${name.replaceAll("/", " ")}`, query: view.ref });
      const { text, cut } =
        view.class === "text"
          ? await this.server.ask("text", asked)
          : asColumns(await this.server.ask("parts", { ...asked, offset: 0, limit: MOST_ROWS_AS_TEXT }));
      this.texts.set(target.toString(), cut ? `${text}\n… The rest is left out.` : text);
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    await vscode.commands.executeCommand("vscode.open", target, place);
  }

  private replace(rows: Row[]): void {
    this.rows = rows;
    this.changed.fire();
  }
}

function objectRow(uri: string, name: string, value: Value): Row {
  const tooltip = `${value.class}\n${value.print}`;
  return { uri, name, text: `= ${value.print}`, tooltip, value, ref: value.ref };
}

/** A text or a picture opens in an editor instead of unfolding. */
function viewRow(uri: string, { name, value: view }: Part): Row {
  const ref = ["text", "picture"].includes(view.class) ? undefined : view.ref;
  return { uri, name, text: view.print, tooltip: view.print, view, ref };
}

function itemRow(uri: string, { name, value, cells }: Part, { columns }: PartsPage): Row {
  if (!cells) return objectRow(uri, name, value);
  const [first = name, ...others] = cells.filter(Boolean);
  const tooltip = cells
    .map((cell, index) => (columns[index] ? `${columns[index]}: ${cell}` : cell))
    .join("\n");
  return { uri, name: first, text: others.join(" | "), tooltip, value, ref: value.ref };
}

function asColumns({ columns, items, total }: PartsPage): { text: string; cut: boolean } {
  const cells = items.map((part) => (part.cells ?? []).map((cell) => cell.replace(/\s+/g, " ")));
  const rows = columns.some(Boolean) ? [columns, ...cells] : cells;
  const widths = (rows[0] ?? []).map((_, index) => Math.max(...rows.map((row) => row[index]?.length ?? 0)));
  const lines = rows.map((row) => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  "));
  return { text: lines.map((line) => line.trimEnd()).join("\n"), cut: items.length < (total ?? 0) };
}
