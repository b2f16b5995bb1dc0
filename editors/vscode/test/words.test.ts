// Holds the extension's words to the language, and its Chinese to its English.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { read, root } from './files.ts';

function found(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].map((match) => match.groups?.it ?? ''))].sort();
}

function messages(path: string): Record<string, string> {
  return JSON.parse(read(path)) as Record<string, string>;
}

await test('the TextMate grammar knows every word of the language', () => {
  const words = found(read('../../src/syntax/token.rs'), /#\[token\("(?<it>[a-z]+)"\)/g);
  const patterns = found(read('syntaxes/vrflow.tmLanguage.json'), /"match": (?<it>.*)/g).join();
  const known = found(patterns.replaceAll('\\b', ' '), /(?<it>[a-z]+)/g);
  assert.ok(words.includes('state'));
  assert.deepEqual(
    words.filter((word) => !known.includes(word)),
    [],
  );
});

await test('every label of the manifest is in both languages', () => {
  const used = found(read('package.json'), /"%(?<it>\w+)%"/g);
  assert.deepEqual(Object.keys(messages('package.nls.json')).sort(), used);
  assert.deepEqual(Object.keys(messages('package.nls.zh-cn.json')).sort(), used);
});

await test('every message of the code has its Chinese, with the same gaps', () => {
  const code = readdirSync(join(root, 'src')).map((file) => read(`src/${file}`));
  const chinese = messages('l10n/bundle.l10n.zh-cn.json');
  assert.deepEqual(Object.keys(chinese).sort(), found(code.join(), /l10n\.t\(\s*(["'])(?<it>.*?)\1/g));
  for (const [english, translated] of Object.entries(chinese)) {
    assert.deepEqual(found(translated, /\{(?<it>\d)\}/g), found(english, /\{(?<it>\d)\}/g));
  }
});

await test('the lock file names no registry', () => {
  assert.doesNotMatch(read('package-lock.json'), /"resolved"/);
});
