// Each snippet, accepted as it comes, must be correct where it is meant to stand.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

import { read, writeScene } from './files.ts';

const DOOR = 'object door {\n shape: box(1, 2, 0.1)\n state closed {\n IN_STATE\n }\n state open\n}\n';

function sceneWith(name: string, code: string): string {
  if (['animate', 'if', 'for'].includes(name)) return DOOR.replace('IN_STATE', `enter {\n${code}\n}`);
  if (name === 'button') return `ui {\n${code}\n}`;
  if (['state', 'on', 'go', 'enter', 'when', 'after', 'every'].includes(name)) return DOOR.replace('IN_STATE', code);
  return DOOR.replace('IN_STATE', '') + code;
}

/** The text that pressing Tab all the way through leaves. */
function accept(body: string): string {
  const defaults = new Map<string, string>();
  return body
    .replace(/\$\{(\d+)\|([^,|]*)[^}]*\}/g, '${$1:$2}')
    .replace(/\$\{(\d+):((?:\\\}|[^}])*)\}/g, (_, stop: string, text: string) => {
      defaults.set(stop, text);
      return text.replaceAll('\\}', '}');
    })
    .replace(/\$(\d+)/g, (_, stop: string) => defaults.get(stop) ?? '');
}

for (const [name, { body }] of Object.entries(JSON.parse(read('snippets.json')) as Record<string, { body: string[] }>)) {
  await test(`the snippet ${name} is correct`, () => {
    const scene = writeScene(`${name}.vrflow`, sceneWith(name, accept(body.join('\n'))));
    const { status, stderr } = spawnSync('vrflow', ['check', scene], { encoding: 'utf8' });
    assert.equal(status, 0, stderr);
  });
}
