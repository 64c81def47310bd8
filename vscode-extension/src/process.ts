/** Running other programs, never through a shell. */

import { spawn } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import * as readline from "node:readline";
import type * as vscode from "vscode";

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  token?: vscode.CancellationToken;
  onLine?: (line: string) => void;
  onErrorLine?: (line: string) => void;
}

export interface Finished {
  code: number | null;
  lines: string[];
  errorLines: string[];
}

export function run(program: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  return new Promise((resolve, reject) => {
    // Not in the project's folder, where a file could stand in for a program or a Python module.
    const child = spawn(program, args, {
      cwd: os.homedir(),
      env: { ...process.env, ...options.env },
      stdio: ["ignore", "pipe", "pipe"],
      windowsHide: true,
    });
    const lines = linesOf(child.stdout, options.onLine);
    const errorLines = linesOf(child.stderr, options.onErrorLine);
    const cancelling = options.token?.onCancellationRequested(() => child.kill("SIGINT"));
    child.on("error", reject);
    child.on("close", (code) => {
      cancelling?.dispose();
      resolve({ code, lines, errorLines });
    });
  });
}

function linesOf(input: NodeJS.ReadableStream, onLine?: (line: string) => void): string[] {
  const lines: string[] = [];
  readline.createInterface({ input }).on("line", (line) => {
    lines.push(line);
    onLine?.(line);
  });
  return lines;
}

export function programIn(folder: string, name: string): string {
  return path.join(folder, process.platform === "win32" ? `${name}.exe` : name);
}

export function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The folders of PATH but for relative ones, then the one where pipx and uv put commands. */
export function searchPath(): string[] {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((each) => path.isAbsolute(each));
  return [...folders, path.join(os.homedir(), ".local", "bin")];
}

export function expandHome(file: string): string {
  return file.replace(/^~(?=$|[/\\])/, () => os.homedir());
}
