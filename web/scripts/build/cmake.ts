import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { buildFolder, root } from '../paths.js';
import { ensureBuildTools } from '../setup/build-tools.js';
import { ensureEmscripten } from '../setup/emscripten.js';
import { announce, run } from '../shell.js';

export const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(availableParallelism());

function configure(folder: string, definitions: Record<string, string>, env = process.env): void {
  const { cmake, ninja } = ensureBuildTools();
  const args = Object.entries(definitions).map(([name, value]) => `-D${name}=${value}`);
  // Written last, so that a failed configuration is tried again.
  const receipt = join(folder, 'configured-with');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === args.join('\n')) return;
  const isNew = !existsSync(join(folder, 'CMakeCache.txt'));
  const generator = isNew && ninja ? ['-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${ninja}`] : [];
  run(cmake, ['-S', root, '-B', folder, ...generator, ...args], { env });
  writeFileSync(receipt, args.join('\n'));
}

function build(folder: string, targets: string[], env = process.env): void {
  run(ensureBuildTools().cmake, ['--build', folder, '--parallel', jobs, '--target', ...targets], { env });
}

export function buildNative(...targets: string[]): string {
  announce('Building the native programs');
  const folder = buildFolder('native');
  configure(folder, { CMAKE_BUILD_TYPE: 'Release' });
  build(folder, targets);
  return folder;
}

/** Builds as much as can be built. Gives the sources that had errors, or nothing if all went well. */
function failingSources(folder: string): string[] | undefined {
  const usesNinja = existsSync(join(folder, 'build.ninja'));
  const args = ['--build', folder, '--parallel', jobs, '--', '-k', ...(usesNinja ? ['0'] : [])];
  const options = { cwd: root, env: { ...process.env, LC_ALL: 'C' }, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(ensureBuildTools().cmake, args, options);
  if (status === 0) return undefined;
  return Array.from((stdout + stderr).matchAll(/^(.+\.cpp):\d+:\d+: error/gm), ([, file]) => resolve(folder, file));
}

/**
 * Instrumenting the same templates again for each file is most of this build, so each target's sources are compiled
 * as one. Those that fail so, as when two have a private name in common, are set apart, and remembered.
 */
export function buildSanitized(): string {
  announce('Building the native tests with ASan and UBSan');
  const folder = buildFolder('sanitize');
  const settings = { NOUGHTS_SANITIZE: 'ON', NOUGHTS_PORTABLE: 'ON', NOUGHTS_BENCHMARKS: 'OFF' };
  const list = join(folder, 'compiled-apart');
  const apart = new Set(existsSync(list) ? readFileSync(list, 'utf8').split(';').filter(existsSync) : []);
  for (let known = -1; apart.size > known;) {
    known = apart.size;
    const joined = { CMAKE_UNITY_BUILD: 'ON', CMAKE_UNITY_BUILD_BATCH_SIZE: '0', NOUGHTS_APART: [...apart].join(';') };
    configure(folder, { ...settings, ...joined });
    writeFileSync(list, joined.NOUGHTS_APART);
    const failing = failingSources(folder);
    if (!failing) return folder;
    for (const file of failing) apart.add(file);
  }
  // The fault is a real one, or cannot be placed. An ordinary build tells which.
  rmSync(list);
  configure(folder, { ...settings, CMAKE_UNITY_BUILD: 'OFF' });
  build(folder, ['all']);
  return folder;
}

export interface CompileCommand {
  directory: string;
  command: string;
  file: string;
}

/** How each native source is compiled, in a form that Clang can read whatever the compiler. */
export function compileCommands(): CompileCommand[] {
  const folder = buildFolder('lint');
  // Nothing is built here, so nothing else would notice new files.
  rmSync(join(folder, 'configured-with'), { force: true });
  configure(folder, { CMAKE_DISABLE_PRECOMPILE_HEADERS: 'ON' });
  return JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8')) as CompileCommand[];
}

export function buildWasm(...targets: string[]): string {
  // First, since finding Emscripten can take minutes.
  ensureBuildTools();
  const { toolchainFile, env } = ensureEmscripten();
  announce('Compiling to WebAssembly (the first time also builds the C++ library, which takes a minute or two)');
  const folder = buildFolder('wasm');
  // CMake cannot change a folder's compiler.
  const settings = join(folder, 'CMakeCache.txt');
  if (existsSync(settings) && !readFileSync(settings, 'utf8').includes(toolchainFile))
    rmSync(folder, { recursive: true });
  configure(folder, { CMAKE_TOOLCHAIN_FILE: toolchainFile }, env);
  build(folder, targets, env);
  return folder;
}

export function runNativeTests(folder: string, ...filter: string[]): void {
  announce('Running the native tests');
  const ctest = join(dirname(ensureBuildTools().cmake), 'ctest');
  const flags = ['--parallel', jobs, '--output-on-failure', '--no-tests=error', '--progress'];
  run(ctest, ['--test-dir', folder, ...flags, ...filter]);
}
