// What VS Code calls when the first VRFlow file opens: starts the language server, and adds the commands.

import * as vscode from 'vscode';

import { Diagram } from './diagram.ts';
import { restartServer, stopServer } from './server.ts';
import { runInTerminal } from './terminal.ts';

export function activate(context: vscode.ExtensionContext): void {
  const diagram = new Diagram();
  context.subscriptions.push(
    diagram,
    sceneCommand('vrflow.run', (scene) => runInTerminal('run', scene)),
    sceneCommand('vrflow.test', (scene) => runInTerminal('test', scene)),
    sceneCommand('vrflow.diagram', (scene) => diagram.show(scene)),
    vscode.commands.registerCommand('vrflow.restart', restartServer),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration('vrflow.path')) await restartServer();
    }),
  );
  void restartServer();
}

export function deactivate(): Promise<void> {
  return stopServer();
}

/** A command on the scene whose button was pressed, or else on the one in view. `vrflow` reads it from the disk. */
function sceneCommand(name: string, act: (scene: string) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(name, async (pressed: unknown) => {
    const scene =
      pressed instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(pressed)
        : [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors]
            .map((editor) => editor?.document)
            .find((document) => document?.languageId === 'vrflow');
    if (!scene) {
      void vscode.window.showInformationMessage(vscode.l10n.t('Open a .vrflow file first.'));
    } else if (scene.uri.scheme !== 'file') {
      void vscode.window.showInformationMessage(vscode.l10n.t('Save the scene as a .vrflow file first.'));
    } else if (await saveScenes()) {
      await act(scene.uri.fsPath);
    }
  });
}

/** All of them, since one scene can use others. */
async function saveScenes(): Promise<boolean> {
  const edited = vscode.workspace.textDocuments.filter(
    (document) => document.languageId === 'vrflow' && document.isDirty && !document.isUntitled,
  );
  return (await Promise.all(edited.map((document) => document.save()))).every(Boolean);
}
