/** The Inspector view: inspected objects, the newest first, with their parts fetched as they are opened. */

import * as vscode from "vscode";
import { Value } from "./protocol";
import { Server } from "./server";
import { command, messageOf, plain } from "./ui";

const PAGE = 100;
const MOST_ROOTS = 20;

interface Row {
  root: string;
  name: string;
  /** None in a row that only says something. */
  value?: Value;
  /** In a row that stands for the rest of a collection: where that begins. */
  offset?: number;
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

  async show(root: string, code: string, value: Value): Promise<void> {
    this.replace([{ root, name: plain(code.trim(), 40), value }, ...this.rows.slice(0, MOST_ROOTS - 1)]);
    await vscode.commands.executeCommand("stlive.inspector.focus", { preserveFocus: true });
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
    const { name, value, offset } = row;
    const item = new vscode.TreeItem(
      plain(name),
      !value?.ref ? None : row === this.rows[0] ? Expanded : Collapsed,
    );
    if (value && offset === undefined) {
      item.description = plain(value.print, 200);
      item.tooltip = `${value.class}\n${value.print}`;
      item.contextValue = "value";
    }
    return item;
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (!row) return this.rows;
    const { root, value, offset = 0 } = row;
    if (!value?.ref) return [];
    try {
      const page = { uri: root, ref: value.ref, offset, limit: PAGE, quiet: true } as const;
      const { named = [], items = [], total } = (await this.server.ask("inspect", page)).parts ?? {};
      const rows: Row[] = [...(offset ? [] : named), ...items].map((part) => ({ root, ...part }));
      const next = offset + items.length;
      if (total && next < total) rows.push({ root, name: `${total - next} more`, value, offset: next });
      return rows;
    } catch (error) {
      return [{ root, name: messageOf(error) }];
    }
  }

  private replace(rows: Row[]): void {
    this.rows = rows;
    this.changed.fire();
  }
}
