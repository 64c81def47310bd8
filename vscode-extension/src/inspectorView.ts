/** The Inspector view: inspected objects, the newest first, with their parts fetched as they are opened. */

import * as vscode from "vscode";
import { Value } from "./protocol";
import { Server } from "./server";
import { command, messageOf, plain } from "./ui";

const PAGE = 100;
const MOST_ROOTS = 20;

interface Row {
  /** The document that it was inspected from, which names the project. */
  uri: string;
  name: string;
  /** None in a row that only says something. */
  value?: Value;
  /** In a row that stands for the rest of a collection: where that begins. */
  offset?: number;
  /** A collection's slots are folded away, since its items are what one looks for. */
  children?: Row[];
}

export class Inspector implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private rows: Row[] = [];

  constructor(private readonly server: Server) {}

  register(): vscode.Disposable[] {
    return [
      vscode.window.createTreeView("stlive.inspector", { treeDataProvider: this }),
      command("inspector.refresh", () => this.changed.fire()),
      command("inspector.clear", () => this.replace([])),
      command("inspector.copy", (row: Row) => vscode.env.clipboard.writeText(row.value?.print ?? "")),
    ];
  }

  async show(uri: string, code: string, value: Value): Promise<void> {
    this.replace([{ uri, name: plain(code.trim(), 40), value }, ...this.rows.slice(0, MOST_ROOTS - 1)]);
    await vscode.commands.executeCommand("stlive.inspector.focus", { preserveFocus: true });
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    const { name, value, offset } = row;
    const item = new vscode.TreeItem(
      plain(name),
      !(value?.ref ?? row.children) ? None : row === this.rows[0] ? Expanded : Collapsed,
    );
    if (value && offset === undefined) {
      item.description = `= ${plain(value.print, 200)}`;
      item.tooltip = `${value.class}\n${value.print}`;
      item.contextValue = "value";
    }
    return item;
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (!row) return this.rows;
    const { uri, value, offset = 0 } = row;
    if (!value?.ref) return row.children ?? [];
    try {
      const page = { uri, ref: value.ref, offset, limit: PAGE, quiet: true } as const;
      const { named = [], items = [], total } = (await this.server.ask("inspect", page)).parts ?? {};
      const slots = offset ? [] : named.map((part) => ({ uri, ...part }));
      if (!total) return slots;
      const rows: Row[] = items.map((part) => ({ uri, ...part }));
      const next = offset + items.length;
      if (total && next < total) rows.push({ uri, name: `${total - next} more`, value, offset: next });
      return slots.length ? [...rows, { uri, name: "slots", children: slots }] : rows;
    } catch (error) {
      return [{ uri, name: messageOf(error) }];
    }
  }

  private replace(rows: Row[]): void {
    this.rows = rows;
    this.changed.fire();
  }
}
