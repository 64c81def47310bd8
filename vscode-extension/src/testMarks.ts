/** Shows the results of tests in one of VS Code's test runs. What they mean is the server's to say. */

import * as vscode from "vscode";
import { Mismatch, TestResult, TestResults } from "./protocol";
import { placeOf, TestTree, withDescendants } from "./testTree";
import { offer } from "./ui";

export class TestMarks {
  private readonly waiting: Set<vscode.TestItem>;
  private readonly shown = new Map<vscode.TestItem, TestResult["status"]>();

  /** `asked` holds the items that were asked for in the project `root`. */
  constructor(
    private readonly run: vscode.TestRun,
    private readonly tree: TestTree,
    private readonly root: string,
    asked: vscode.TestItem[],
  ) {
    this.waiting = new Set(asked.flatMap(withDescendants).filter((item) => !item.children.size));
    for (const item of this.waiting) run.enqueued(item);
  }

  /** A test may come twice, since a run's answer can take back a status that was sent before it. */
  show(tests: TestResult[]): void {
    for (const test of tests) {
      const item = this.tree.itemFor(this.root, test);
      this.waiting.delete(item);
      if (item.parent) this.waiting.delete(item.parent); // A method whose cases were not known yet.
      if (test.output && !this.shown.has(item)) this.say(test.output, item);
      if (this.shown.get(item) !== test.status) this.mark(item, test);
      this.shown.set(item, test.status);
    }
  }

  finish({ verdict, summary, objection, mismatches, tests }: TestResults): void {
    this.show(tests);
    for (const each of mismatches)
      this.say(each.path ? `${each.path}:${each.line ?? 1}: ${each.text}` : each.text);
    this.say(summary);
    if (objection)
      this.showProblems(
        objection,
        mismatches.filter((each) => each.blocking),
      );
    else if (verdict !== "interrupted") this.tree.forgetUnlisted(this.waiting);
  }

  /** The run was refused, or has broken off. */
  fail(message: string): void {
    this.say(message);
    for (const item of this.waiting) this.run.errored(item, new vscode.TestMessage(message));
  }

  private mark(item: vscode.TestItem, test: TestResult): void {
    if (test.status === "passed") return this.run.passed(item, test.ms);
    if (test.status === "skipped") return this.run.skipped(item);
    const lines = [test.headline, ...(test.differences ?? []).map((each) => each.text)];
    const message = messageAt(lines.join("\n"), placeOf(test.path, test.failedLine ?? test.line));
    message.actualOutput = test.actual;
    message.expectedOutput = test.expected;
    this.run[test.status](item, message, test.ms);
  }

  /** VS Code shows a message at its place only as a part of some test's result. One test carries them all. */
  private showProblems(objection: string, problems: Mismatch[]): void {
    const messages = problems.map((each) => messageAt(each.text, placeOf(each.path, each.line ?? 1)));
    const errored = [...this.shown].filter(([, status]) => status === "errored").map(([item]) => item);
    const [carrier] = [...this.waiting, ...errored];
    if (carrier) this.run.errored(carrier, messages);
    for (const item of this.waiting) {
      if (item !== carrier) this.run.errored(item, new vscode.TestMessage(objection));
    }
    const place = messages.find((each) => each.location)?.location;
    const open = (at: vscode.Location) => vscode.window.showTextDocument(at.uri, { selection: at.range });
    offer("Warning", objection, place ? { "Go to Problem": () => open(place) } : {});
  }

  private say(text: string, item?: vscode.TestItem): void {
    this.run.appendOutput(`${text}\n`.replaceAll("\n", "\r\n"), undefined, item);
  }
}

function messageAt(text: string, place: vscode.Location | undefined): vscode.TestMessage {
  return Object.assign(new vscode.TestMessage(text), { location: place });
}
