/** What st-lsp adds to LSP: its notifications, and each command's argument and answer. */

import type { Location, Position, Range } from "vscode-languageclient";

export interface Status {
  root: string;
  indexed: boolean;
  image: "off" | "starting" | "running";
  runtime: string | null;
  version: string | null;
  drift: number;
  problems: number;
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

interface Part {
  name: string;
  value: Value;
}

export interface Evaluated {
  value?: Value;
  output?: string;
  error?: { type: string; message: string; session?: string };
  parts?: { named: Part[]; items: Part[]; total?: number | null };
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
  message: string;
  file: string | null;
  fileText: string | null;
  imageText: string | null;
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
  tests: { selector: string; location: Location }[];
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
  watchImage: Command<object, null>;
  evaluate: Command<{ range: Range; quiet: true }, Evaluated>;
  inspect: Command<{ ref: string; offset: number; limit: number; quiet: true }, Evaluated>;
  browse: Command<{ package?: string; className?: string }, CodeNode[]>;
  locate: Command<Definition, Location>;
  listDrift: Command<object, Difference[]>;
  keepFile: Command<{ label: string }, unknown>;
  keepImage: Command<{ label: string }, unknown>;
  listSuspended: Command<object, SuspendedRun[]>;
  endSuspended: Command<{ session: string }, null>;
  listTests: Command<object, TestClass[]>;
  runnableAt: Command<{ position: Position }, Runnable>;
}
