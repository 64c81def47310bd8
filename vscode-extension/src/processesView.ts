/** The Processes view: the application's processes, to pause or end. */

import * as vscode from "vscode";
import { Process } from "./protocol";
import { Server } from "./server";
import { command, plain } from "./ui";

type Row = Process & { root: string };

const ICONS = { running: "play", waiting: "watch", suspended: "debug-pause" };

export class ProcessesView implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;

  constructor(private readonly server: Server) {}

  register(): vscode.Disposable[] {
    const { server } = this;
    const view = vscode.window.createTreeView("stlive.processes", { treeDataProvider: this });
    // Listing searches the image's heap, so it waits until someone looks.
    const refresh = () => view.visible && this.changed.fire();
    return [
      view,
      view.onDidChangeVisibility(refresh),
      server.onStatus(refresh),
      server.onImageChange(({ what }) => what === "runs" && refresh()),
      command("processes.refresh", refresh),
      command("processes.pause", (row: Row) => this.pause(row)),
      command("processes.end", (row: Row) => this.end(row)),
    ];
  }

  async getChildren(): Promise<Row[]> {
    const { root, image } = this.server.current ?? {};
    if (!root || image !== "running") return [];
    try {
      return (await this.server.ask("listProcesses", { uri: root })).map((each) => ({ ...each, root }));
    } catch (error) {
      this.server.logFailure(error);
      return [];
    }
  }

  getTreeItem({ id, name, state, priority, method }: Row): vscode.TreeItem {
    const where = method ? `${state} in ${method}` : state;
    return {
      id,
      label: plain(name),
      description: plain(where),
      tooltip: [name, where, priority && `priority ${priority}`, id].filter(Boolean).join("\n"),
      iconPath: new vscode.ThemeIcon(ICONS[state]),
    };
  }

  private async pause({ root, id }: Row): Promise<void> {
    const session = await this.server.ask("pauseProcess", { uri: root, process: id });
    await vscode.commands.executeCommand("stlive.runs.debug", { root, session });
  }

  private async end({ root, id, name }: Row): Promise<void> {
    if (await vscode.window.showWarningMessage(plain(`End the process ${name}?`), { modal: true }, "End"))
      await this.server.ask("endProcess", { uri: root, process: id }).finally(() => this.changed.fire());
  }
}
