// Installs the packed extension in code-server, uses it through Chromium as a newcomer would, and takes pictures.
// The one argument is the folder that holds vrflow.vsix, where the pictures go too.

import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from 'playwright-core';
import which from 'which';

import { read, scratch } from './files.ts';

const out = process.argv[2] ?? '.';
const folder = join(scratch, 'scenes');
const data = join(scratch, 'data');
const password = randomUUID();
const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'terminal.integrated.gpuAcceleration': 'off',
};

async function tryEverything(page: Page): Promise<void> {
  const diagram = page.frameLocator('iframe.webview').frameLocator('#active-frame');

  await page.getByRole('treeitem', { name: 'hello.vrflow' }).dblclick();
  await page.locator('.colorpicker-color-decoration').first().waitFor();
  await page.keyboard.press('Control+B');
  await picture(page, 'highlighting');

  await page.getByRole('button', { name: 'Show the State Diagram' }).click();
  await diagram.getByRole('img').waitFor();
  await picture(page, 'diagram');

  await page.getByRole('button', { name: 'Test the Scene' }).click();
  await page.locator('.xterm').getByText('passed, 0 failed').waitFor();
  await picture(page, 'tests');
  await page.getByRole('button', { name: 'Hide Panel' }).click();

  await page.locator('.view-line', { hasText: /on\sclick\s->\sdancing/ }).click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nafter 5s -> ', { delay: 50 });
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget').getByText('dancing').first().waitFor();
  await picture(page, 'completion');

  await page.keyboard.type('dansing', { delay: 50 });
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+S');
  await diagram.getByText('This is the last diagram').waitFor();
  await page.locator('.squiggly-error').first().waitFor({ state: 'attached' });
  await page.keyboard.press('F8');
  await page.locator('.marker-widget').getByText('dansing').first().waitFor();
  await picture(page, 'error');

  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await page.keyboard.press('Control+Backspace');
  await page.keyboard.insertText('dancing ');
  await page.keyboard.press('Control+S');
  await diagram.getByText('This is the last diagram').waitFor({ state: 'detached' });
  await diagram.getByRole('img').waitFor();
  await picture(page, 'mended');

  setProgram(join(scratch, 'vrflow'));
  await page.locator('.notification-toast').getByText('cargo install').waitFor();
  await picture(page, 'missing');
}

async function picture(page: Page, name: string): Promise<void> {
  // Colours and animations come a moment after the text.
  await page.waitForTimeout(1500);
  const path = join(out, `${name}.png`);
  await page.screenshot({ path });
  console.log(path);
}

function setProgram(path: string): void {
  writeFileSync(join(data, 'Machine/settings.json'), JSON.stringify({ 'vrflow.path': path }));
}

async function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("code-server didn't start");
}

for (const path of [folder, join(data, 'User'), join(data, 'Machine')]) mkdirSync(path, { recursive: true });
writeFileSync(join(folder, 'hello.vrflow'), read('../../examples/hello.vrflow'));
writeFileSync(join(data, 'User/settings.json'), JSON.stringify(SETTINGS));
// Extensions get the PATH of a login shell, not ours.
setProgram(which.sync('vrflow'));

// With no gallery, it has nothing to ask of the internet.
const env = { ...process.env, PASSWORD: password, EXTENSIONS_GALLERY: '{}' };
const home = ['--user-data-dir', data, '--extensions-dir', join(data, 'extensions')];
execFileSync('code-server', [...home, '--install-extension', join(out, 'vrflow.vsix')], { env, stdio: 'inherit' });

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync('chromium') });
const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-workspace-trust', '--disable-proxy'];
const server = spawn('code-server', [...home, ...quiet, '--bind-addr', '127.0.0.1:0', folder], {
  env,
  detached: true,
  stdio: ['ignore', 'pipe', 'pipe'],
});
server.stderr.pipe(createWriteStream(join(out, 'code-server.log')));
// The command is a script around the real server, so its whole group of processes is ended.
const stopServer = (): void => {
  if (server.pid && server.exitCode === null && !server.signalCode) process.kill(-server.pid);
};
process.on('exit', stopServer);
const page = await browser.newPage({ viewport: { width: 1400, height: 850 } });
page.setDefaultTimeout(90_000);
try {
  await page.goto(await addressIn(server.stdout));
  server.stdout.resume();
  await page.locator('input[type=password]').fill(password);
  await page.keyboard.press('Enter');
  await tryEverything(page);
} catch (error) {
  await picture(page, 'failure');
  throw error;
} finally {
  await browser.close();
  stopServer();
}
