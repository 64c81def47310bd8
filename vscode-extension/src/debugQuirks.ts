/** Works around a habit of VS Code's debugger, by watching one session's messages. */
import * as vscode from "vscode";

interface Message {
  command?: string;
  event?: string;
  arguments?: Record<string, unknown>;
  body?: { reason?: string; preserveFocusHint?: boolean };
}

export class DebugQuirks implements vscode.DebugAdapterTracker {
  /** How often the top frame was fetched for an exception that the editor does not show yet. */
  private fetches: number | undefined;

  onWillReceiveMessage(request: Message): void {
    if (request.command === "exceptionInfo") this.fetches = undefined;
    if (request.command === "stackTrace" && request.arguments?.startFrame === 0 && this.fetches !== undefined)
      this.fetches += 1;
  }

  /**
   * On a busy machine the Call Stack view fetches the top frame again while its file is opening. The frame that then
   * gets the focus is no longer on the stack, and the exception is never shown. `scopes` follows that focus.
   */
  onDidSendMessage({ event, command, body }: Message): void {
    if (event === "stopped" && !body?.preserveFocusHint)
      this.fetches = body?.reason === "exception" ? 0 : undefined;
    if (command !== "scopes" || this.fetches === undefined) return;
    if (this.fetches > 1) void vscode.commands.executeCommand("workbench.action.debug.callStackTop");
    this.fetches = undefined;
  }
}
