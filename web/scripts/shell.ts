import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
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
    // A folder passes that test too, and the emsdk puts one called cmake on PATH.
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program on PATH that has one of these names. */
export function findPrograms(...names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).filter(isExecutable);
}

export const findProgram = (...names: string[]): string | undefined => findPrograms(...names).at(0);

/** Runs a program, and says what went wrong if anything did. */
function failureOf(program: string, args: string[], options: SpawnSyncOptions): string | undefined {
  const { error, signal, status } = spawnSync(program, args, { cwd: root, stdio: ['inherit', 2, 2], ...options });
  if (error) return `could not be run: ${error.message}`;
  if (signal) return `was ended by ${signal}`;
  return status === 0 ? undefined : `exit status ${status}`;
}

export function succeeds(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return failureOf(program, args, options) === undefined;
}

export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const failure = failureOf(program, args, options);
  if (failure) throw new Failure(`Failed (${failure}): ${[basename(program), ...args].join(' ')}`);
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

/** Whether what a program prints holds a version that is not before `major.minor`. */
export function isAtLeast(output: string | undefined, major: number, minor = 0): boolean {
  const [, foundMajor = -1, foundMinor = 0] = /(\d+)(?:\.(\d+))?/.exec(output ?? '') ?? [];
  return Number(foundMajor) > major || (Number(foundMajor) === major && Number(foundMinor) >= minor);
}

/** Makes a function that does its work once. */
export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => (made ??= [make()])[0];
}
