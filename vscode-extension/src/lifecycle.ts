/** Starting, saving and stopping the image, and setting up Pharo. */

import * as vscode from "vscode";
import { Server } from "./server";
import { Toolchain } from "./toolchain";
import { chosenRuntime, command, offer, plain, settings } from "./ui";

const DECLINED = "declinedPharo";

interface Check {
  name: string;
  status: string;
  message: string;
}

export function registerLifecycle(
  server: Server,
  toolchain: Toolchain,
  log: vscode.OutputChannel,
  memory: vscode.Memento,
): vscode.Disposable[] {
  let hasOffered = false;

  function offerPharo(): void {
    if (hasOffered || server.current?.runtime !== "embedded" || chosenRuntime() || memory.get(DECLINED))
      return;
    hasOffered = true;
    offer("Information", "This image runs on stlive's small embedded runtime, not on Pharo.", {
      "Download Pharo": "stlive.downloadPharo",
      "Use a Local Pharo": "stlive.choosePharo",
      "Don't Ask Again": () => memory.update(DECLINED, true),
    });
  }

  async function setUp(title: string, args: string[]): Promise<void> {
    const where = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    await vscode.window.withProgress(where, (progress, token) => {
      const onErrorLine = (line: string) => progress.report({ message: plain(line) });
      return toolchain.result(["init", ...args], undefined, { token, onErrorLine });
    });
    const project = server.current;
    if (project?.runtime !== "embedded" || chosenRuntime())
      return offer("Information", "Pharo is set up.", {});
    offer("Information", "Pharo is set up. This project moves to it when its image next starts.", {
      "Restart Image": async () => {
        await server.ask("stopImage", { uri: project.root });
        await busy("Starting Pharo", () => toolchain.result(["start"], project.root));
      },
    });
  }

  async function choosePharo(): Promise<void> {
    const [vm] = (await vscode.window.showOpenDialog({ title: "Choose the Pharo VM (1 of 2)" })) ?? [];
    if (!vm) return;
    const options = { title: "Choose the Pharo image (2 of 2)", filters: { "Pharo image": ["image"] } };
    const [image] = (await vscode.window.showOpenDialog(options)) ?? [];
    if (image) await setUp("Setting up Pharo", ["--vm", vm.fsPath, "--image", image.fsPath]);
  }

  async function doctor(...options: string[]): Promise<void> {
    await server.started();
    const root = vscode.workspace.workspaceFolders ? await server.root() : undefined;
    const { result, error } = await busy("Checking the setup", () =>
      toolchain.call<{ checks: Check[]; report?: string }>(["doctor", ...options], root),
    );
    if (!result) throw new Error(error?.message);
    for (const { status, name, message } of result.checks) {
      log.appendLine(`${status.padEnd(8)} ${name.padEnd(9)} ${message}`);
    }
    log.show(true);
    if (result.report) await vscode.window.showTextDocument(vscode.Uri.file(result.report));
  }

  return [
    server.onStatus(offerPharo),
    command("start", async () => server.ask("startImage", { uri: await server.root() })),
    command("stop", async () => server.ask("stopImage", { uri: await server.root() })),
    command("saveToFiles", async () => server.ask("saveChanges", { uri: await server.root() })),
    command("doctor", () => doctor()),
    command("bugReport", () => doctor("--report")),
    command("choosePharo", choosePharo),
    command("downloadPharo", () => {
      const mirror = settings().get<string>("pharoMirror");
      return setUp("Setting up Pharo", mirror ? [`--mirror=${mirror}`] : []);
    }),
    command("restartServer", () => server.restart()),
    command("installServers", async () => {
      await server.stop();
      await toolchain.install();
      await server.restart();
    }),
  ];
}

function busy<Result>(title: string, work: () => Promise<Result>): Thenable<Result> {
  return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, work);
}
