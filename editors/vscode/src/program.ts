// Calls `vrflow`. No shell is involved, so a file's name is only ever a name.

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, sep } from 'node:path';
import { text } from 'node:stream/consumers';

export interface Program {
  path: string;
  /** VS Code's display language, such as `en` or `zh-cn`. */
  language: string;
}

export type Drawing = { svg: string } | { problem: string };

export function argumentsFor(program: Program, command: string[]): string[] {
  return [...command, '--lang', program.language.startsWith('zh') ? 'zh' : 'en'];
}

/** Starts a command in the scene's folder, which keeps the paths in its messages short. */
export function start(
  program: Program,
  command: string[],
  scene: string,
  options: { signal?: AbortSignal; env?: NodeJS.ProcessEnv },
): ChildProcessWithoutNullStreams {
  const name = basename(scene);
  const file = name.startsWith('-') ? `.${sep}${name}` : name;
  return spawn(program.path, argumentsFor(program, [...command, file]), { ...options, cwd: dirname(scene) });
}

export async function draw(program: Program, scene: string, signal?: AbortSignal): Promise<Drawing> {
  try {
    const env = { ...process.env, NO_COLOR: '1' };
    const child = start(program, ['graph', '--format', 'svg'], scene, { signal, env });
    const [svg, problem] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return child.exitCode === 0 ? { svg } : { problem };
  } catch (error) {
    return { problem: String(error) };
  }
}
