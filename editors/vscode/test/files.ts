// What the tests share: the extension's files, and a folder for scenes.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

export const scratch = mkdtempSync(join(tmpdir(), 'vrflow-'));
process.on('exit', () => {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

export function read(path: string): string {
  return readFileSync(join(root, path), 'utf8');
}

export function writeScene(name: string, text: string): string {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}
