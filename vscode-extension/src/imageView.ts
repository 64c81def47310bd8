/** The Image view: the packages, classes and methods of the current project's image. */

import * as vscode from "vscode";
import { CodeNode, Definition } from "./protocol";
import { Server } from "./server";
import { command, plain } from "./ui";

const ICONS = { library: "library", package: "package", class: "symbol-class", method: "symbol-method" };

interface Row extends Omit<CodeNode, "kind"> {
  kind: keyof typeof ICONS;
  root: string;
  parent?: Row;
}

export class ImageView implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private root?: string;

  constructor(private readonly server: Server) {}

  register(): vscode.Disposable[] {
    return [
      vscode.window.createTreeView("stlive.image", { treeDataProvider: this, showCollapseAll: true }),
      this.server.onStatus(() => this.followProject()),
      this.server.onImageChange(
        ({ root, what }) => root === this.root && what === "code" && this.changed.fire(),
      ),
      command("image.refresh", () => this.changed.fire()),
      command("image.open", (root: string, definition: Definition) => this.open(root, definition)),
    ];
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed } = vscode.TreeItemCollapsibleState;
    const { kind, name, classSide, root, parent } = row;
    const item = new vscode.TreeItem(plain(name), kind === "method" ? None : Collapsed);
    item.id = [root, kind, parent?.name, classSide, name].join(" ");
    item.description = plain(classSide ? `class side, ${row.detail}` : row.detail);
    item.iconPath = new vscode.ThemeIcon(ICONS[kind]);
    if (kind === "class" || kind === "method") {
      const definition =
        kind === "class" ? { className: name } : { className: parent?.name, classSide, selector: name };
      item.command = { title: "Open", command: "stlive.image.open", arguments: [root, definition] };
    }
    return item;
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    const root = this.root;
    if (!root) return [];
    const within = { package: { package: parent?.name }, class: { className: parent?.name } };
    const argument = parent?.kind === "package" || parent?.kind === "class" ? within[parent.kind] : {};
    const nodes =
      (await this.server.ask("browse", { uri: root, ...argument }).catch(this.server.logFailure)) ?? [];
    const rows: Row[] = nodes.map((node) => ({ ...node, root, parent }));
    if (parent) return parent.kind === "library" ? rows.filter((each) => each.isLibrary) : rows;
    const library: Row = {
      kind: "library",
      name: "Library",
      detail: "",
      isLibrary: true,
      classSide: false,
      root,
    };
    return [...rows.filter((each) => !each.isLibrary), library];
  }

  private followProject(): void {
    const project = this.server.current;
    const root = project?.image === "running" ? project.root : undefined;
    if (root !== this.root) {
      this.root = root;
      this.changed.fire();
    }
  }

  private async open(root: string, definition: Definition): Promise<void> {
    const converter = (await this.server.started()).protocol2CodeConverter;
    const { uri, range } = converter.asLocation(
      await this.server.ask("locate", { uri: root, ...definition }),
    );
    await vscode.window.showTextDocument(uri, { selection: range, preserveFocus: true });
  }
}
