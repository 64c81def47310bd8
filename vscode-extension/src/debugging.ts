/** Starting st-dap, with or without a launch.json. */

import * as os from "node:os";
import * as vscode from "vscode";
import { bufferText } from "./bufferText";
import { DebugQuirks } from "./debugQuirks";
import { Runnable } from "./protocol";
import { Server } from "./server";
import { Toolchain } from "./toolchain";
import {
  accepted,
  chosenRuntime,
  command,
  Handled,
  plain,
  saveSmalltalkFiles,
  settings,
  smalltalkEditor,
} from "./ui";

const LAST_EXPRESSION = "lastExpression";

export function startDebugging(
  root: string,
  configuration: { request: "launch" | "attach"; name: string; [key: string]: unknown },
): Thenable<boolean> {
  const uri = vscode.Uri.parse(root);
  const whole = { type: "pharo", cwd: uri.fsPath, ...configuration };
  return vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(uri), whole);
}

/** VS Code replaces `${…}` in launch arguments, and `${` is a Smalltalk character: code goes around that. */
export function verbatim(expression: string): { verbatimExpression: number[] } {
  return { verbatimExpression: [...Buffer.from(expression)] };
}

class Configurations implements vscode.DebugConfigurationProvider {
  constructor(
    private readonly server: Server,
    private readonly toolchain: Toolchain,
    private readonly memory: vscode.Memento,
  ) {}

  /** Without a launch.json, `given` is empty. Answering nothing cancels the launch. */
  async resolveDebugConfigurationWithSubstitutedVariables(
    folder: vscode.WorkspaceFolder | undefined,
    given: vscode.DebugConfiguration,
  ): Promise<vscode.DebugConfiguration | undefined> {
    try {
      this.toolchain.find("st-dap");
      const { verbatimExpression, ...rest } = given;
      const chosen: vscode.DebugConfiguration = rest;
      if (verbatimExpression) chosen.expression = Buffer.from(verbatimExpression as number[]).toString();
      const isComplete =
        chosen.request === "attach" || ["expression", "program", "test"].some((k) => k in chosen);
      const found = isComplete ? {} : await this.atCursor();
      const home = folder?.uri.fsPath ?? vscode.Uri.parse(await this.server.root()).fsPath;
      await saveSmalltalkFiles();
      return {
        cwd: home,
        instance: settings().get<string>("instance"),
        runtime: chosenRuntime(),
        accept: accepted(),
        // After `invalidated`, VS Code would leave the file being fixed for a stale frame's old text.
        stacksEvent: "stopped",
        ...chosen,
        ...found,
      };
    } catch (error) {
      if (error instanceof Handled) return undefined;
      throw error;
    }
  }

  resolveDebugConfiguration(_: unknown, given: vscode.DebugConfiguration): vscode.DebugConfiguration {
    return given.request ? given : { ...given, type: "pharo", request: "launch", name: "Smalltalk" };
  }

  private async atCursor(): Promise<Partial<Runnable> & { name: string }> {
    const editor = smalltalkEditor();
    const { line = 0, character = 0 } = editor?.selection.active ?? {};
    const position = { line, character };
    const { suggestion, ...found }: Partial<Runnable> = editor
      ? await this.server.ask("runnableAt", { uri: editor.document.uri.toString(), position })
      : {};
    if (!(found.test ?? found.program ?? found.expression)) found.expression = await this.ask(suggestion);
    const name = found.test ?? found.program?.replace(/.*[/\\]/, "") ?? found.expression ?? "";
    return { ...found, name: plain(name, 40) };
  }

  private async ask(suggestion: string | undefined): Promise<string> {
    const expression = await vscode.window.showInputBox({
      title: "Debug a Smalltalk expression",
      prompt: "In a test or a script, F5 debugs that without asking.",
      value: this.memory.get<string>(LAST_EXPRESSION) ?? suggestion,
      ignoreFocusOut: true,
    });
    if (!expression?.trim()) throw new Handled("Cancelled.");
    await this.memory.update(LAST_EXPRESSION, expression);
    return expression;
  }
}

export function registerDebugging(
  server: Server,
  toolchain: Toolchain,
  memory: vscode.Memento,
): vscode.Disposable[] {
  return [
    vscode.debug.registerDebugConfigurationProvider("pharo", new Configurations(server, toolchain, memory)),
    vscode.debug.registerDebugAdapterDescriptorFactory("pharo", {
      createDebugAdapterDescriptor: (session) =>
        new vscode.DebugAdapterExecutable(toolchain.find("st-dap"), [], {
          cwd: session.workspaceFolder?.uri.fsPath ?? os.homedir(),
        }),
    }),
    vscode.debug.registerDebugAdapterTrackerFactory("pharo", {
      createDebugAdapterTracker: () => new DebugQuirks(),
    }),
    vscode.debug.registerDebugAdapterTrackerFactory("pharo", { createDebugAdapterTracker: () => bufferText }),
    // The adapter hears of saved source files by itself, but not of scripts.
    vscode.workspace.onDidSaveTextDocument(({ languageId }) => {
      const session = vscode.debug.activeDebugSession;
      if (languageId === "smalltalk" && session?.type === "pharo" && session.configuration.program)
        session.customRequest("pharo/invalidate", { area: "stacks" }).then(undefined, server.logFailure);
    }),
    command("attach", async () => startDebugging(await server.root(), { request: "attach", name: "Image" })),
  ];
}
