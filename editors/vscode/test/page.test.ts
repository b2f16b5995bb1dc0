// A scene's text must stay text in the diagram's page.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { page } from '../src/page.ts';

await test('names, errors and the SVG add no markup to the page', () => {
  const text = '"><script>门</script>';
  const html = page({ title: text, zoomLabel: text, svg: text, problem: { heading: text, details: text } });
  assert.doesNotMatch(html, /<script/);
  assert.match(html, /default-src 'none'/);
  assert.equal(Buffer.from(/base64,([^"]*)/.exec(html)?.[1] ?? '', 'base64').toString(), text);
});

await test('an error with no earlier diagram shows no picture', () => {
  const html = page({ title: '', zoomLabel: '', problem: { heading: 'Fix this', details: 'line 2' } });
  assert.match(html, /Fix this.*line 2/);
  assert.doesNotMatch(html, /<img|<input/);
});
