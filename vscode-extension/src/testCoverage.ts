/** Hands a run's coverage to VS Code, which asks for the details of a file when it shows them. */

import * as vscode from "vscode";
import { CoveredFile, CoveredPart, TestResults } from "./protocol";
import { TestTree } from "./testTree";

type Counter = (part: { count: number; number: number }) => number | boolean;

class FileCoverage extends vscode.FileCoverage {
  constructor(
    readonly file: CoveredFile,
    /** The numbers of the statements that each test ran. */
    readonly byTest: Map<vscode.TestItem, number[]>,
  ) {
    const branches = file.statements.flatMap((each) => each.branches ?? []);
    const counts = [countOf(file.statements), countOf(branches), countOf(file.methods)] as const;
    super(vscode.Uri.file(file.path), ...counts, [...byTest.keys()]);
  }
}

export function addCoverage(run: vscode.TestRun, tree: TestTree, root: string, results: TestResults): void {
  if (!results.coverage) return;
  for (const file of results.coverage.files) {
    const byTest = new Map<vscode.TestItem, number[]>();
    for (const test of results.tests) {
      const numbers = file.tests[test.id];
      if (numbers) byTest.set(tree.itemFor(root, test), numbers);
    }
    run.addCoverage(new FileCoverage(file, byTest));
  }
  run.appendOutput(`${results.coverage.summary}\r\n`);
}

export function giveDetails(profile: vscode.TestRunProfile): void {
  profile.loadDetailedCoverage = (_run, coverage) =>
    Promise.resolve(detailsOf((coverage as FileCoverage).file, (part) => part.count));
  profile.loadDetailedCoverageForTest = (_run, coverage, item) => {
    const { file, byTest } = coverage as FileCoverage;
    const numbers = new Set(byTest.get(item));
    return Promise.resolve(detailsOf(file, (part) => numbers.has(part.number)));
  };
}

function detailsOf({ methods, statements }: CoveredFile, count: Counter): vscode.FileCoverageDetail[] {
  const branch = (block: CoveredPart) => new vscode.BranchCoverage(count(block), rangeOf(block));
  return [
    ...methods.map(
      (each) =>
        new vscode.DeclarationCoverage(each.label, count(each), new vscode.Position(each.line - 1, 0)),
    ),
    ...statements.map(
      (each) => new vscode.StatementCoverage(count(each), rangeOf(each), each.branches?.map(branch)),
    ),
  ];
}

function rangeOf({ line, column, endLine, endColumn }: CoveredPart): vscode.Range {
  return new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
}

function countOf(parts: { count: number }[]): vscode.TestCoverageCount {
  return new vscode.TestCoverageCount(parts.filter((each) => each.count).length, parts.length);
}
