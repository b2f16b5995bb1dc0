// Calls the real `vrflow` as the extension does.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { draw } from '../src/program.ts';
import { scratch, writeScene } from './files.ts';

const english = { path: 'vrflow', language: 'en' };

await test('a diagram is drawn whatever the file is called', async () => {
  for (const name of ['门 and window', '-first', "it's $HOME; ${file} `x` & (1)"]) {
    const drawing = await draw(english, writeScene(`${name}.vrflow`, 'state 关 { after 1s -> open }\nstate open'));
    assert.ok('svg' in drawing, JSON.stringify(drawing));
    assert.match(drawing.svg, /<svg.*关/s);
  }
});

await test("a scene's errors come in VS Code's language, or else in English", async () => {
  const scene = writeScene('wrong.vrflow', 'state shut { after 1s -> nowhere }');
  for (const language of ['en', 'de', 'zh-cn', 'zh-tw']) {
    const drawing = await draw({ ...english, language }, scene);
    assert.ok('problem' in drawing);
    assert.match(drawing.problem, /nowhere/);
    assert.equal(/\p{Script=Han}/u.test(drawing.problem), language.startsWith('zh'), drawing.problem);
  }
});

await test("a program that won't start is a problem to show", async () => {
  const drawing = await draw({ ...english, path: join(scratch, 'gone') }, writeScene('empty.vrflow', ''));
  assert.ok('problem' in drawing);
  assert.match(drawing.problem, /gone/);
});
