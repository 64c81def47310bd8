/** The Suspended Runs view, and the offer to debug a failure that was caused elsewhere. */

import * as vscode from "vscode";
import { startDebugging } from "./debugging";
import { SuspendedRun } from "./protocol";
import { Server } from "./server";
import { command, offer, plain, settings } from "./ui";

type Row = SuspendedRun & { root: string };

export class RunsView implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  /** By project. */
  private readonly rows = new Map<string, Row[]>();
  /** An older answer may come after a newer one. */
  private readonly latest = new Map<string, symbol>();
  private readonly offered = new Set<string>();
  private readonly attached = new Set<vscode.DebugSession>();

  constructor(private readonly server: Server) {}

  register(): vscode.Disposable[] {
    const { server } = this;
    return [
      vscode.window.createTreeView("stlive.runs", { treeDataProvider: this }),
      server.onStatus(() => this.changed.fire()),
      server.onImageChange(
        ({ root, what }) => what === "runs" && this.refresh(root).catch(server.logFailure),
      ),
      vscode.debug.onDidStartDebugSession((session) => {
        if (session.type === "pharo" && session.configuration.request === "attach")
          this.attached.add(session);
      }),
      vscode.debug.onDidTerminateDebugSession((session) => this.attached.delete(session)),
      command("runs.debug", ({ root, session }: Row) => this.debug(root, session)),
      command("runs.end", ({ root, session }: Row) => server.ask("endSuspended", { uri: root, session })),
    ];
  }

  getChildren(): Row[] {
    const project = this.server.current;
    return (project?.image === "running" && this.rows.get(project.root)) || [];
  }

  getTreeItem({ session, name, cause, frame, isFailure }: Row): vscode.TreeItem {
    return {
      id: session,
      label: plain(name),
      description: plain(cause),
      tooltip: [cause, frame && `in ${frame}`, session].filter(Boolean).join("\n"),
      iconPath: new vscode.ThemeIcon(isFailure ? "bug" : "debug-pause"),
    };
  }

  offerToDebug(root: string, session: string, message: string): void {
    if (this.offered.has(session) || this.isAttachedTo(root)) return;
    this.offered.add(session);
    offer("Warning", message, { Debug: () => this.debug(root, session) });
  }

  private async refresh(root: string): Promise<void> {
    const asked = Symbol();
    this.latest.set(root, asked);
    const rows = (await this.server.ask("listSuspended", { uri: root })).map((each) => ({ ...each, root }));
    if (this.latest.get(root) === asked) this.rows.set(root, rows);
    this.changed.fire();
    if (!settings().get("notifyOnCrash")) return;
    const fresh = rows.filter((each) => each.isFailure && !this.offered.has(each.session));
    const last = fresh.at(-1);
    if (last) {
      const others = fresh.length > 1 ? ` (and ${fresh.length - 1} more)` : "";
      this.offerToDebug(
        root,
        last.session,
        `${last.cause}${last.frame ? `, in ${last.frame}` : ""}${others}`,
      );
    }
    for (const { session } of fresh) this.offered.add(session);
  }

  /** An attached debugger shows every suspended run by itself. */
  private isAttachedTo(root: string): boolean {
    const projectOf = ({ configuration }: vscode.DebugSession) =>
      this.server.projectOf(vscode.Uri.file(String(configuration.cwd)));
    return [...this.attached].some((each) => projectOf(each)?.root === root);
  }

  private async debug(root: string, session: string): Promise<void> {
    if (this.isAttachedTo(root))
      await vscode.commands.executeCommand("workbench.debug.action.focusCallStackView");
    else await startDebugging(root, { request: "attach", name: "Image", session });
  }
}
