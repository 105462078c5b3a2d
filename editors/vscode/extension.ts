// Starts `dossier lsp`. The server answers only for files that are in a pack.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const command: string = vscode.workspace.getConfiguration("dossier").get("path", "dossier");
  const documentSelector = [{ scheme: "file", pattern: "**/*.{yaml,yml,json,csv,tsv,po}" }];
  const started = new LanguageClient("dossier", "Dossier", { command, args: ["lsp"] }, { documentSelector });
  client = started;

  // The built-in packs are inside the program, so the server supplies their text.
  const builtInFiles: vscode.TextDocumentContentProvider = {
    async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
      const answer = await started.sendRequest<{ text: string }>("workspace/textDocumentContent", { uri: uri.toString() });
      return answer.text;
    },
  };
  context.subscriptions.push(vscode.workspace.registerTextDocumentContentProvider("dossier", builtInFiles));

  try {
    await started.start();
  } catch {
    await vscode.window.showErrorMessage(`Cannot start ${command}. Put Dossier on the PATH, or set dossier.path.`);
  }
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
