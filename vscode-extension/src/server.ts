/** The language client, and what the server has said of each project. */

import * as os from "node:os";
import * as vscode from "vscode";
import {
  ExecuteCommandRequest,
  LanguageClient,
  RevealOutputChannelOn,
  ShowMessageRequest,
  State,
} from "vscode-languageclient/node";
import { Commands, ImageChange, Status, TestBatch, TestProgress } from "./protocol";
import { Toolchain } from "./toolchain";
import { chosenRuntime, Handled, messageOf, plain, report, settings } from "./ui";

export class Server {
  /** By the URI of the project's root. */
  readonly projects = new Map<string, Status>();
  /** Commands of the server, in lenses and code actions, that VS Code has a better way to present. */
  readonly overrides = new Map<string, (argument: never) => Promise<unknown>>();
  isMissing = false;

  private readonly statusChanged = new vscode.EventEmitter<void>();
  private readonly imageChanged = new vscode.EventEmitter<ImageChange>();
  private readonly testsEnded = new vscode.EventEmitter<TestBatch>();
  private readonly testsProgressed = new vscode.EventEmitter<TestProgress>();
  private readonly transcriptGrew = new vscode.EventEmitter<string>();
  /** Also when another project becomes the current one. */
  readonly onStatus = this.statusChanged.event;
  readonly onImageChange = this.imageChanged.event;
  readonly onTranscript = this.transcriptGrew.event;
  readonly onTestResults = this.testsEnded.event;
  readonly onTestProgress = this.testsProgressed.event;

  private client?: Promise<LanguageClient>;
  private lastUsed?: string;

  constructor(
    private readonly toolchain: Toolchain,
    private readonly log: vscode.OutputChannel,
  ) {}

  /** The project of the file that was last in view. */
  get current(): Status | undefined {
    return this.projects.get(this.lastUsed ?? "") ?? [...this.projects.values()][0];
  }

  /** The current project's root, for commands that cannot do without one. */
  async root(): Promise<string> {
    await this.started();
    const root = this.current?.root ?? vscode.workspace.workspaceFolders?.[0]?.uri.toString();
    if (!root) throw new Error("Open the folder of a Tonel project first.");
    return root;
  }

  projectOf(uri: vscode.Uri): Status | undefined {
    const around = [...this.projects.values()].filter((each) => isWithin(uri, vscode.Uri.parse(each.root)));
    return around.sort((a, b) => b.root.length - a.root.length)[0];
  }

  follow(editor: vscode.TextEditor | undefined): void {
    const root = editor && this.projectOf(editor.document.uri)?.root;
    if (root && root !== this.lastUsed) {
      this.lastUsed = root;
      this.statusChanged.fire();
    }
  }

  started(): Promise<LanguageClient> {
    this.client ??= this.start().catch((error: unknown) => {
      this.client = undefined;
      this.isMissing = true;
      this.statusChanged.fire();
      throw error;
    });
    return this.client;
  }

  async stop(): Promise<void> {
    const starting = this.client;
    this.client = undefined;
    await starting?.then((client) => client.dispose()).catch(() => undefined);
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.started();
  }

  async ask<Name extends keyof Commands>(
    name: Name,
    argument: Commands[Name]["argument"],
    token?: vscode.CancellationToken,
  ): Promise<Commands[Name]["answer"]> {
    const client = await this.started();
    const params = { command: `stlive.${name}`, arguments: [argument] };
    try {
      return (await client.sendRequest(
        ExecuteCommandRequest.type,
        params,
        token,
      )) as Commands[Name]["answer"];
    } catch (error) {
      // The server has asked, and the user has declined.
      const isDeclined = (error as { data?: { code?: string } }).data?.code === "confirmation_required";
      throw isDeclined ? new Handled(messageOf(error)) : error;
    }
  }

  /** For work that no user waits for, and that fails when the image or the server goes away. */
  logFailure = (error: unknown): void => this.log.appendLine(String(error));

  /** The server sends nothing about a project that has left the workspace. */
  forgetClosedProjects(): void {
    const folders = vscode.workspace.workspaceFolders ?? [];
    for (const root of this.projects.keys()) {
      if (!folders.some((folder) => isWithin(folder.uri, vscode.Uri.parse(root)))) this.projects.delete(root);
    }
    this.statusChanged.fire();
  }

  private async start(): Promise<LanguageClient> {
    await this.toolchain.verify();
    const client = new LanguageClient(
      "stlive",
      "stlive",
      { command: this.toolchain.find("st-lsp"), options: { cwd: os.homedir() } },
      {
        documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "smalltalk" })),
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationOptions: {
          runtime: chosenRuntime(),
          instance: settings().get("instance"),
          autoStart: settings().get("autoStart"),
          watch: settings().get("watch"),
          critiques: settings().get("critiques"),
          clientCommands: ["stlive.showSenders", "stlive.debugTest", "stlive.startRename"],
        },
        middleware: {
          executeCommand: (name, args, next): unknown =>
            this.overrides
              .get(name)?.(args[0] as never)
              .catch(report) ?? next(name, args),
        },
      },
    );
    client.onNotification("stlive/status", (status: Status) => this.accept(status));
    client.onNotification("stlive/imageChanged", (change: ImageChange) => this.imageChanged.fire(change));
    client.onNotification("stlive/transcript", ({ text }: { text: string }) =>
      this.transcriptGrew.fire(text),
    );
    client.onNotification("stlive/testResults", (batch: TestBatch) => this.testsEnded.fire(batch));
    client.onNotification("stlive/testRun", (progress: TestProgress) => this.testsProgressed.fire(progress));
    client.onDidChangeState(({ newState }) => {
      this.isMissing = newState === State.Stopped && this.client !== undefined;
      if (newState === State.Stopped) this.projects.clear();
      this.statusChanged.fire();
    });
    await client.start();
    // The server asks only before it destroys something, and a notification is too easily missed for that.
    client.onRequest(ShowMessageRequest.type, async ({ message, actions = [] }) => {
      const items = actions.map(({ title }) => ({ title, isCloseAffordance: title === "Cancel" }));
      const chosen = await vscode.window.showWarningMessage(plain(message), { modal: true }, ...items);
      return chosen ? { title: chosen.title } : null;
    });
    return client;
  }

  private accept(status: Status): void {
    const { root, image } = status;
    const hasStarted = image === "running" && this.projects.get(root)?.image !== "running";
    this.projects.set(root, status);
    this.follow(vscode.window.activeTextEditor);
    this.statusChanged.fire();
    if (hasStarted) {
      this.ask("watchImage", { uri: root }).then(() => {
        for (const what of ["code", "runs"] as const) this.imageChanged.fire({ root, what });
      }, this.logFailure);
    }
  }
}

function isWithin(uri: vscode.Uri, folder: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${folder.toString()}/`);
}
