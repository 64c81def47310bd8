/** What st-lsp adds to LSP: its notifications, and each command's argument and answer. */

import type { Location, Position, Range, TextEdit } from "vscode-languageclient";

export interface Status {
  root: string;
  indexed: boolean;
  image: "off" | "starting" | "running";
  runtime: string | null;
  version: string | null;
  summary: string;
  detail: string;
  warning: boolean;
}

export interface ImageChange {
  root: string;
  what: "code" | "runs";
}

export interface Value {
  class: string;
  print: string;
  cut?: boolean;
  ref?: string;
}

export interface Part {
  name: string;
  value: Value;
  cells: string[] | null;
}

export interface PartsPage {
  named: Part[];
  items: Part[];
  total: number | null;
  views: string | null;
  kind: string | null;
  columns: string[];
}

export interface Process {
  id: string;
  name: string;
  state: "running" | "waiting" | "suspended";
  priority?: number;
  method?: string;
}

export interface Selection {
  range: Range;
  frame?: { id: number; cwd: string; instance?: string };
}

export interface Evaluated {
  value?: Value;
  text?: string;
  output?: string;
  warnings?: string[];
  objection?: string;
  error?: { headline: string; session?: string; range?: Range };
  edit?: TextEdit;
  inFrame?: boolean;
}

export interface CodeNode {
  kind: "package" | "class" | "method";
  name: string;
  detail: string;
  isLibrary: boolean;
  classSide: boolean;
}

export interface Difference {
  label: string;
  state: string;
  change: "added" | "changed" | "removed";
  summary: string;
  message: string;
  file: string | null;
  fileText: string | null;
  imageText: string | null;
  likelyRenames: Record<string, string>;
}

export interface SuspendedRun {
  session: string;
  name: string;
  cause: string;
  frame: string | null;
  isFailure: boolean;
}

export interface TestClass {
  name: string;
  package: string;
  location: Location;
  tests: { selector: string; location: Location; cases?: { id: string; case: string }[] }[];
}

export interface TestResult {
  id: string;
  package: string;
  class: string;
  selector: string;
  case?: string;
  status: "passed" | "failed" | "errored" | "skipped";
  headline: string;
  path?: string;
  line?: number;
  failedLine?: number;
  ms?: number;
  output?: string;
  actual?: string;
  expected?: string;
  differences?: { text: string }[];
}

export interface Mismatch {
  text: string;
  path: string | null;
  line: number | null;
  blocking: boolean;
}

/** The answer of `stlive.runTest`, and the body of st-dap's event `pharo/testResults`. */
export interface TestResults {
  verdict: "passed" | "failed" | "unreliable" | "interrupted";
  summary: string;
  objection?: string | null;
  mismatches: Mismatch[];
  tests: TestResult[];
  coverage?: { summary: string; files: CoveredFile[] } | null;
}

/** A statement or a block. Lines and columns count from 1. `number` stands for it in `CoveredFile.tests`. */
export interface CoveredPart {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  count: number;
  number: number;
  branches?: CoveredPart[];
}

export interface CoveredFile {
  path: string;
  methods: { label: string; line: number; count: number; number: number }[];
  statements: CoveredPart[];
  tests: Record<string, number[]>;
}

export interface TestProgress {
  token: string;
  event: "started" | "finished" | "refused" | "superseded";
  results?: TestResults;
  message?: string;
}

export interface TestBatch {
  token: string;
  tests: TestResult[];
}

/** `line` counts from 1. `mark` is the text to show beside it. */
export interface HotLine {
  uri: string;
  line: number;
  label: string;
  text: string;
  share: number;
  mark: string;
}

export interface Profile {
  summary: string;
  problem: string | null;
  lines: HotLine[];
  file: string;
}

export interface Profiled {
  range?: Range;
  tests?: string[];
  process?: string;
  seconds?: number;
}

export interface Runnable {
  cwd: string;
  test?: string;
  program?: string;
  expression?: string;
  suggestion?: string;
}

export interface Definition {
  className: string;
  classSide?: boolean;
  selector?: string;
}

type Command<Argument, Answer> = { argument: { uri: string } & Argument; answer: Answer };

export interface Commands {
  startImage: Command<object, Status>;
  stopImage: Command<object, null>;
  senders: Command<{ position: Position; narrowed: boolean }, Location[]>;
  watchImage: Command<object, null>;
  evaluate: Command<Selection & { accept: string[]; quiet: true }, Evaluated>;
  print: Commands["evaluate"];
  launchFor: Command<Selection, { cwd: string; expression: string }>;
  describe: Command<{ ref: string; whole?: true }, Value>;
  parts: Command<{ ref: string; offset: number; limit: number }, PartsPage>;
  text: Command<{ ref: string }, { text: string; cut: boolean }>;
  picture: Command<{ ref: string }, { path: string }>;
  listProcesses: Command<object, Process[]>;
  pauseProcess: Command<{ process: string }, string>;
  endProcess: Command<{ process: string }, null>;
  browse: Command<{ package?: string; className?: string }, CodeNode[]>;
  locate: Command<Definition, Location>;
  listDrift: Command<object, Difference[]>;
  keepFile: Command<{ label: string }, unknown>;
  keepImage: Command<{ label: string }, unknown>;
  keepValues: Command<{ label: string; old: string; new: string }, unknown>;
  saveChanges: Command<object, unknown>;
  listSuspended: Command<object, SuspendedRun[]>;
  endSuspended: Command<{ session: string }, null>;
  listTests: Command<object, TestClass[]>;
  runTest: Command<
    {
      tests: string[];
      accept: string[];
      keepSessions: boolean;
      token?: string;
      quiet?: true;
      coverage?: boolean;
      byTest?: boolean;
    },
    TestResults
  >;
  watchTests: Command<{ tests: string[]; accept: string[]; token: string }, null>;
  profile: Command<Profiled & { accept: string[]; quiet: true }, Profile>;
  runnableAt: Command<{ position: Position }, Runnable>;
}
