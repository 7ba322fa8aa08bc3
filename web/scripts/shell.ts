import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { root } from './paths.js';

/** A failure whose message is all that the user needs to see. */
export class Failure extends Error {}

/** Progress goes to standard error, which leaves standard output to `npm pack --json` and the like. */
export function announce(step: string): void {
  console.error(`» ${step}`);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

export function succeeds(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { cwd: root, stdio: ['inherit', 2, 2], ...options }).status === 0;
}

export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!succeeds(program, args, options)) throw new Failure(`Failed: ${[basename(program), ...args].join(' ')}`);
}

/** Runs a program from an npm package. */
export function runTool(name: string, args: string[], options: SpawnSyncOptions = {}): void {
  run(join(root, 'node_modules/.bin', name), args, { stdio: 'inherit', ...options });
}

/** What a program prints, or nothing if it fails. */
export function outputOf(program: string, args: string[], options: SpawnSyncOptions = {}): string | undefined {
  const result = spawnSync(program, args, { cwd: root, maxBuffer: 1 << 28, ...options, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : undefined;
}
