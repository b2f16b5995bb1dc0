// Shows `vrflow run` and `vrflow test` in a terminal.
//
// The terminal is our own because a task, or an ordinary terminal, would expand `${…}` in a file's name.

import { basename } from 'node:path';
import * as vscode from 'vscode';

import { locate } from './locate.ts';
import { type Program, start } from './program.ts';

const CTRL_C = '\x03';

const terminals = new Map<string, vscode.Terminal>();

/** Takes the place of the last such run of the same scene. */
export async function runInTerminal(command: 'run' | 'test', scene: string): Promise<void> {
  const program = await locate();
  if (!program) return;
  const key = `${command} ${scene}`;
  const file = basename(scene);
  const terminal = vscode.window.createTerminal({
    name: command === 'run' ? vscode.l10n.t('Run {0}', file) : vscode.l10n.t('Test {0}', file),
    iconPath: new vscode.ThemeIcon(command === 'run' ? 'play' : 'beaker'),
    pty: screenFor(program, command, scene),
  });
  terminal.show(true);
  terminals.get(key)?.dispose();
  terminals.set(key, terminal);
}

function screenFor(program: Program, command: string, scene: string): vscode.Pseudoterminal {
  const written = new vscode.EventEmitter<string>();
  const stop = new AbortController();
  const write = (text: string): void => {
    written.fire(text.replace(/\r?\n/g, '\r\n'));
  };
  return {
    onDidWrite: written.event,
    open() {
      const env = { ...process.env, CLICOLOR_FORCE: '1' };
      const child = start(program, [command], scene, { signal: stop.signal, env });
      child.stdout.setEncoding('utf8').on('data', write);
      child.stderr.setEncoding('utf8').on('data', write);
      child.on('error', (error) => {
        if (!stop.signal.aborted) write(`${error.message}\n`);
      });
      child.on('close', () => {
        write(`\n${vscode.l10n.t('Finished.')}\n`);
      });
    },
    handleInput(keys) {
      if (keys === CTRL_C) stop.abort();
    },
    close() {
      stop.abort();
    },
  };
}
