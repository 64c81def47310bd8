/** Tells st-dap the text in which a breakpoint's line is counted, where that is not the file's. */

import * as vscode from "vscode";

interface Request {
  command?: string;
  arguments?: { source?: { path?: string }; text?: string };
}

export const bufferText: vscode.DebugAdapterTracker = {
  onWillReceiveMessage({ command, arguments: given }: Request): void {
    if (!given || (command !== "setBreakpoints" && command !== "breakpointLocations")) return;
    const path = given.source?.path;
    const document = vscode.workspace.textDocuments.find(
      ({ uri }) => path === (uri.scheme === "file" ? uri.fsPath : uri.toString()),
    );
    if (document && (document.isDirty || document.uri.scheme !== "file")) given.text = document.getText();
  },
};
