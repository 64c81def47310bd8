/** Finding, installing and calling stlive's three programs. No file of a project has a say in which. */

import * as fs from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { expandHome, isProgram, programIn, run, RunOptions, searchPath } from "./process";
import { chosenRuntime, Handled, messageOf, offer, openSetting, settings } from "./ui";

const PROGRAMS = ["stlive", "st-lsp", "st-dap"] as const;
// On Windows, python.org's installer puts only its launcher `py` on PATH.
const PYTHONS = ["python3", "python3.14", "python3.13", "python3.12", "python3.11", "python", "py"];

export interface Answer<Result> {
  result?: Result;
  error?: { code: string; message: string };
  sync?: { problems?: string[]; notes?: string[] };
}

export class Toolchain {
  private readonly environment: string;
  private readonly ownFolder: string;
  private readonly versionFile: string;
  private readonly version: string;
  private installing?: Thenable<void>;
  private inTerminals?: string;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.OutputChannel,
  ) {
    this.environment = path.join(context.globalStorageUri.fsPath, "servers");
    this.ownFolder = path.join(this.environment, process.platform === "win32" ? "Scripts" : "bin");
    this.versionFile = path.join(this.environment, "installed-by");
    this.version = (context.extension.packageJSON as { version: string }).version;
  }

  /** If the program cannot be found, says why and offers the remedy. */
  find(program: (typeof PROGRAMS)[number]): string {
    if (!vscode.workspace.isTrusted) {
      offer("Warning", "stlive runs nothing until you trust this folder.", {
        "Manage Trust": "workbench.trust.manage",
      });
      throw new Handled("This folder is not trusted.");
    }
    const given = settings().get<string>("path", "").trim();
    const folder = given ? this.folderNamed(given) : this.folderFound();
    this.offerToTerminals(folder);
    return programIn(folder, program);
  }

  /** A broken Python environment would otherwise show only as a lost connection. */
  async verify(): Promise<void> {
    const program = this.find("st-lsp");
    const cause = await run(program, ["--version"]).then(
      ({ code, errorLines }) => (code === 0 ? undefined : (errorLines.at(-1) ?? `exit code ${code}`)),
      messageOf,
    );
    if (cause !== undefined) {
      this.refuse(`${program} does not run (${cause}). Install stlive again, or correct stlive.path.`);
    }
  }

  /** Runs a command of `stlive`, and gives its last answer, be that an error. */
  async call<Result>(args: string[], project?: string, options: RunOptions = {}): Promise<Answer<Result>> {
    const place = project ? ["--project", vscode.Uri.parse(project).fsPath] : [];
    const instance = ["--instance", settings().get("instance", "default")];
    const runtime = chosenRuntime();
    const env = runtime ? { STLIVE_RUNTIME: runtime } : {};
    const finished = await run(this.find("stlive"), [...place, ...instance, ...args], { ...options, env });
    try {
      const answer = JSON.parse(finished.lines.at(-1) ?? "") as Answer<Result>;
      // Only the client that restarts an image is told what could not come back.
      for (const note of answer.sync?.notes ?? []) offer("Warning", note, {});
      return answer;
    } catch {
      if (options.token?.isCancellationRequested) throw new Handled("Cancelled.");
      this.log.appendLine(finished.errorLines.join("\n"));
      const cause = finished.errorLines.at(-1) ?? `exit code ${finished.code}`;
      throw new Error(`stlive ${args[0]} gave no answer (${cause}). See Output > stlive.`);
    }
  }

  /** Like `call`, but an error is thrown. */
  async result<Result>(args: string[], project?: string, options?: RunOptions): Promise<Result> {
    const { result, error } = await this.call<Result>(args, project, options);
    if (error?.code === "interrupted") throw new Handled(error.message);
    if (error) throw new Error(error.message);
    return result as Result;
  }

  /** Installs the wheel that the extension carries into a Python environment of its own. */
  async install(): Promise<void> {
    const where = { location: vscode.ProgressLocation.Notification, title: "Installing the stlive servers" };
    this.installing ??= vscode.window.withProgress(where, async () => {
      const dist = this.context.asAbsolutePath("dist");
      const wheels = fs.readdirSync(dist).filter((name) => name.endsWith(".whl"));
      await this.step(await findPython(), ["venv", "--clear", this.environment]);
      const pip = ["pip", "install", "--disable-pip-version-check", ...wheels.map((w) => path.join(dist, w))];
      await this.step(programIn(this.ownFolder, "python"), pip);
      fs.writeFileSync(this.versionFile, this.version);
    });
    try {
      await this.installing;
    } finally {
      this.installing = undefined;
    }
  }

  private async step(python: string, args: string[]): Promise<void> {
    const onLine = (line: string) => this.log.appendLine(line);
    const { code, lines, errorLines } = await run(python, ["-I", "-m", ...args], {
      onLine,
      onErrorLine: onLine,
    });
    if (code !== 0) {
      offer("Error", `The servers could not be installed: ${errorLines.at(-1) ?? lines.join(" ")}`, {
        "Show Log": () => this.log.show(),
        "Try Again": "stlive.installServers",
      });
      throw new Handled("The servers could not be installed.");
    }
  }

  /** Messages advise commands of `stlive`, so terminals get this window's program and image. */
  private offerToTerminals(folder: string): void {
    const instance = settings().get("instance", "default");
    if (this.inTerminals === `${instance} ${folder}`) return;
    this.inTerminals = `${instance} ${folder}`;
    const terminals = this.context.environmentVariableCollection;
    terminals.clear();
    if (instance !== "default") terminals.replace("STLIVE_INSTANCE", instance);
    if (process.env.PATH?.split(path.delimiter).find((each) => !missingIn(each).length) === folder) return;
    if (process.platform === "win32") return terminals.append("PATH", path.delimiter + folder);
    // A link in a folder of its own comes before another stlive, and brings no `python` along.
    const links = path.join(this.context.globalStorageUri.fsPath, "terminal");
    const draft = path.join(links, `stlive.${process.pid}`);
    fs.mkdirSync(links, { recursive: true });
    fs.symlinkSync(programIn(folder, "stlive"), draft);
    fs.renameSync(draft, path.join(links, "stlive"));
    // A shell's profile may set PATH anew, and shell integration comes after it.
    const when = { applyAtProcessCreation: true, applyAtShellIntegration: true };
    terminals.prepend("PATH", links + path.delimiter, when);
  }

  private folderNamed(given: string): string {
    const named = expandHome(given);
    const wrong = (fault: string) =>
      this.refuse(
        `The setting stlive.path names ${given}, ${fault}. Correct it, or clear it to search PATH.`,
      );
    if (!path.isAbsolute(named)) wrong("which is not an absolute path");
    if (!fs.existsSync(named)) wrong("which does not exist");
    const folder = fs.statSync(named).isDirectory() ? named : path.dirname(fs.realpathSync(named));
    const missing = missingIn(folder);
    if (missing.length) wrong(`but ${folder} has no ${missing.join(" and no ")}`);
    return folder;
  }

  private folderFound(): string {
    const installed = fs.existsSync(this.versionFile) && fs.readFileSync(this.versionFile, "utf8");
    if (installed === this.version && !missingIn(this.ownFolder).length) return this.ownFolder;
    const found = searchPath().find((folder) => !missingIn(folder).length);
    if (found) return found;
    const message = installed
      ? "The stlive servers need an update to match this extension."
      : "Smalltalk support needs the stlive servers, which were not found. Install them? This takes " +
        "Python 3.11 or later, and downloads a few Python packages.";
    offer("Information", message, {
      [installed ? "Update" : "Install"]: "stlive.installServers",
      "Set Path": () => openSetting("path"),
    });
    throw new Handled("The stlive servers are not installed.");
  }

  private refuse(message: string): never {
    offer("Error", message, {
      "Open Setting": () => openSetting("path"),
      ...(settings().get("path") ? {} : { Install: "stlive.installServers" }),
    });
    throw new Handled(message);
  }
}

function missingIn(folder: string): string[] {
  return PROGRAMS.filter((name) => !isProgram(programIn(folder, name)));
}

async function findPython(): Promise<string> {
  const given = settings().get<string>("python", "").trim();
  const onPath = PYTHONS.flatMap((name) => searchPath().map((folder) => programIn(folder, name)));
  for (const python of given ? [expandHome(given)] : onPath) {
    if (!path.isAbsolute(python) || !isProgram(python)) continue;
    const check = ["-I", "-c", "import sys; sys.exit(sys.version_info < (3, 11))"];
    if ((await run(python, check).catch(() => undefined))?.code === 0) return python;
  }
  const message = given
    ? `The setting stlive.python names ${given}, which is not Python 3.11 or later. Give its full path.`
    : "The servers need Python 3.11 or later, and PATH has none. Install it, or name it in stlive.python.";
  offer("Error", message, { "Open Setting": () => openSetting("python") });
  throw new Handled(message);
}
