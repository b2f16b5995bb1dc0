// Keeps one `vrflow lsp` running.

import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

import { locate } from './locate.ts';
import { argumentsFor } from './program.ts';

let client: LanguageClient | undefined;
let outputChannel: vscode.LogOutputChannel | undefined;
let lastRestart = Promise.resolve();

/** Waits for the restart before it, so that two servers never run. */
export function restartServer(): Promise<void> {
  // The client has already shown the user why it failed.
  lastRestart = lastRestart.then(stopServer).then(startServer).catch(console.error);
  return lastRestart;
}

export async function stopServer(): Promise<void> {
  const old = client;
  client = undefined;
  if (old?.isRunning()) await old.dispose().catch(console.error);
}

async function startServer(): Promise<void> {
  const program = await locate();
  if (!program) return;
  outputChannel ??= vscode.window.createOutputChannel('VRFlow', { log: true });
  client = new LanguageClient(
    'vrflow',
    'VRFlow',
    { command: program.path, args: argumentsFor(program, ['lsp']) },
    { documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'vrflow' })), outputChannel },
  );
  await client.start();
}
