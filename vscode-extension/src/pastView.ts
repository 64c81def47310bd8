/** The Past view: where a value came from, how it changed, or what was called. Each row leads to its moment. */

import * as vscode from "vscode";
import { selected } from "./repair";
import { command, plain, saveSmalltalkFiles, setContext, smalltalkEditor } from "./ui";

interface Placed {
  label: string;
  moment?: number;
  source?: { name: string };
  line?: number;
}

interface Step extends Placed {
  kind: string;
  value: string;
  at?: string;
}

interface Call extends Placed {
  depth: number;
  outcome: string;
  arguments?: string[];
  result?: string;
  exception?: string;
}

/** What the Variables view passes to a command of its menu. */
interface VariableRow {
  container: { variablesReference?: number };
  variable: { name: string };
}

interface Row {
  item: vscode.TreeItem;
  children: Row[];
}

type Thread = vscode.DebugThread | vscode.DebugStackFrame;

const MOST_ROWS = 500;
const ICONS: Record<string, string> = {
  assigned: "edit",
  argument: "arrow-right",
  returned: "reply",
  stored: "archive",
  changed: "diff-modified",
  made: "sparkle",
};

export class PastView implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = vscode.window.createTreeView("stlive.past", { treeDataProvider: this });
  private rows: Row[] = [];
  private thread: Thread | undefined;

  register(): vscode.Disposable[] {
    return [
      this.view,
      command("why", (row?: VariableRow) => this.inquire("why", row)),
      command("history", (row?: VariableRow) => this.inquire("history", row)),
      command("trace", () => this.trace()),
      command("goToMoment", (moment: number) => goTo(this.thread ?? selected(), moment)),
      command("goToPresent", () => goTo(selected())),
      command("rerunRecorded", rerunRecorded),
      vscode.debug.onDidTerminateDebugSession((session) => {
        if (session === this.thread?.session) this.clear();
      }),
    ];
  }

  getChildren(row?: Row): Row[] {
    return row ? row.children : this.rows;
  }

  getTreeItem({ item, children }: Row): vscode.TreeItem {
    const { Expanded, None } = vscode.TreeItemCollapsibleState;
    return { ...item, collapsibleState: children.length ? Expanded : None };
  }

  private async inquire(question: "why" | "history", row?: VariableRow): Promise<void> {
    const thread = selected();
    const name = row?.variable ? row.variable.name : await askForName();
    if (!name) return;
    const variablesReference = row?.container?.variablesReference;
    const frameId = variablesReference ? undefined : await frameOf(thread);
    const asked = { threadId: thread.threadId, name, variablesReference, frameId, count: MOST_ROWS };
    const found = (await thread.session.customRequest(`pharo/${question}`, asked)) as {
      value: string;
      steps: Step[];
      remark?: string;
      more?: boolean;
    };
    const rows = found.steps.map((step) => ({
      item: {
        ...placed(step, step.at ?? step.label),
        description: plain(question === "why" ? where(step) : `→ ${step.value}  ${where(step)}`),
        iconPath: new vscode.ThemeIcon(ICONS[step.kind] ?? "question"),
        tooltip: `${step.kind.replace("_", " ")} in ${step.label}\n${step.value}`,
      },
      children: [],
    }));
    const more = found.more ? `These are the newest ${MOST_ROWS}.` : undefined;
    await this.show(thread, rows, [`${name} is ${found.value}.`, found.remark, more]);
  }

  private async trace(): Promise<void> {
    const thread = selected();
    const asked = { threadId: thread.threadId, count: MOST_ROWS };
    const found = (await thread.session.customRequest("pharo/trace", asked)) as {
      calls: Call[];
      remark?: string;
      more?: boolean;
    };
    const more = found.more
      ? `These are the first ${MOST_ROWS} calls. The shell command "stlive debug trace" has the others.`
      : undefined;
    await this.show(thread, treeOf(found.calls), [found.remark, more]);
  }

  private async show(thread: Thread, rows: Row[], sentences: (string | undefined)[]): Promise<void> {
    [this.thread, this.rows] = [thread, rows];
    this.view.message = plain(sentences.filter(Boolean).join(" ")) || undefined;
    this.changed.fire();
    setContext("hasPast", true);
    await vscode.commands.executeCommand("stlive.past.focus");
  }

  private clear(): void {
    [this.thread, this.rows] = [undefined, []];
    this.changed.fire();
    setContext("hasPast", false);
  }
}

function treeOf(calls: Call[]): Row[] {
  const top: Row[] = [];
  const open: { depth: number; row: Row }[] = [];
  for (const call of calls) {
    const given = call.arguments?.length ? `(${call.arguments.join(", ")}) ` : "";
    const item = {
      ...placed(call, call.exception ?? call.label),
      description: plain(call.result === undefined ? given + call.outcome : `${given}→ ${call.result}`),
      iconPath: call.exception === undefined ? undefined : new vscode.ThemeIcon("warning"),
    };
    while ((open.at(-1)?.depth ?? 0) >= call.depth) open.pop();
    const row = { item, children: [] };
    (open.at(-1)?.row.children ?? top).push(row);
    open.push({ depth: call.depth, row });
  }
  return top;
}

function placed({ moment }: Placed, text: string): vscode.TreeItem {
  const jump = { command: "stlive.goToMoment", title: "Go to This Moment", arguments: [moment] };
  return { label: plain(text), command: moment === undefined ? undefined : jump };
}

function where({ label, source, line }: Placed): string {
  return source ? `${label}  ${source.name}:${line}` : label;
}

async function frameOf(thread: Thread): Promise<number | undefined> {
  if ("frameId" in thread) return thread.frameId;
  const { stackFrames } = (await thread.session.customRequest("stackTrace", {
    threadId: thread.threadId,
    levels: 1,
  })) as { stackFrames: { id: number }[] };
  return stackFrames[0]?.id;
}

function askForName(): Thenable<string | undefined> {
  const editor = smalltalkEditor();
  const { document, selection } = editor ?? {};
  const range = selection?.isEmpty ? document?.getWordRangeAtPosition(selection.active) : selection;
  return vscode.window.showInputBox({
    title: "Ask about the past",
    prompt: "A variable, or a part such as order.customer or prices at: 2.",
    value: range && document?.getText(range),
  });
}

async function goTo({ session, threadId }: Thread, moment?: number): Promise<void> {
  await session.customRequest("pharo/goToMoment", { threadId, moment });
}

async function rerunRecorded(): Promise<void> {
  const { session, threadId } = selected();
  await saveSmalltalkFiles();
  await session.customRequest("pharo/rerun", { threadId, record: true });
}
