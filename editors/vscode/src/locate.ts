// Finds the `vrflow` program, or says how to get it.

import * as vscode from 'vscode';
import which from 'which';

import type { Program } from './program.ts';

export async function locate(): Promise<Program | undefined> {
  const name = vscode.workspace.getConfiguration('vrflow').get<string>('path')?.trim() || 'vrflow';
  const path = await which(name, { nothrow: true });
  if (path) return { path, language: vscode.env.language };
  void explainMissing(name);
  return undefined;
}

async function explainMissing(name: string): Promise<void> {
  const message = vscode.l10n.t(
    "The program “{0}” wasn't found. To install it, get Rust from [rustup.rs](https://rustup.rs) and run “cargo install --locked --path .” in VRFlow's folder. If you already have it, show where it is.",
    name,
  );
  const choose = vscode.l10n.t('Locate vrflow…');
  const retry = vscode.l10n.t('Try Again');
  const answer = await vscode.window.showErrorMessage(message, choose, retry);
  if (answer === retry) {
    await vscode.commands.executeCommand('vrflow.restart');
  } else if (answer === choose) {
    const [file] = (await vscode.window.showOpenDialog({ title: choose })) ?? [];
    if (file) await vscode.workspace.getConfiguration('vrflow').update('path', file.fsPath, true);
  }
}
