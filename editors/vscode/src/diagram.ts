// The state diagram beside the text. It follows the scene being edited, and is drawn again on every save.

import { basename } from 'node:path';
import * as vscode from 'vscode';

import { locate } from './locate.ts';
import { page } from './page.ts';
import { draw } from './program.ts';

export class Diagram implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;
  private scene?: string;
  /** The last good diagram of `scene`, which stays in view while it has errors. */
  private svg?: string;
  private drawing?: AbortController;

  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidSaveTextDocument(async (document) => {
      if (this.panel && this.scene && isScene(document)) await this.refresh(this.scene);
    }),
    vscode.window.onDidChangeActiveTextEditor(async (editor) => {
      const scene = editor && isScene(editor.document) ? editor.document.uri.fsPath : undefined;
      if (this.panel && scene && scene !== this.scene) await this.refresh(scene);
    }),
  );

  async show(scene: string): Promise<void> {
    if (!(await locate())) return;
    if (!this.panel) {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      const powers = { enableScripts: false, localResourceRoots: [] };
      this.panel = vscode.window.createWebviewPanel('vrflow.diagram', titleFor(scene), place, powers);
      this.panel.onDidDispose(() => {
        this.panel = undefined;
        this.drawing?.abort();
      });
    } else {
      this.panel.reveal(undefined, true);
    }
    await this.refresh(scene);
  }

  dispose(): void {
    this.listeners.dispose();
    this.panel?.dispose();
  }

  private async refresh(scene: string): Promise<void> {
    if (scene !== this.scene) this.svg = undefined;
    this.scene = scene;
    this.drawing?.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;

    const program = await locate();
    const drawing = program && (await draw(program, scene, signal));
    if (!drawing || signal.aborted || !this.panel) return;

    if ('svg' in drawing) this.svg = drawing.svg;
    const heading = this.svg
      ? vscode.l10n.t('This is the last diagram that could be drawn. Fix this and save to renew it:')
      : vscode.l10n.t("The diagram can't be drawn until this is fixed and saved:");
    this.panel.title = titleFor(scene);
    this.panel.webview.html = page({
      title: this.panel.title,
      zoomLabel: vscode.l10n.t('Actual size'),
      svg: this.svg,
      problem: 'problem' in drawing ? { heading, details: drawing.problem } : undefined,
    });
  }
}

function isScene(document: vscode.TextDocument): boolean {
  return document.languageId === 'vrflow' && document.uri.scheme === 'file';
}

function titleFor(scene: string): string {
  return vscode.l10n.t('States of {0}', basename(scene));
}
