import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { buildFolder, root } from '../paths.js';
import { ensureEmscripten } from '../setup/emscripten.js';
import { findOrInstall } from '../setup/installers.js';
import { announce, Failure, findProgram, run } from '../shell.js';

export const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());

function ensureCmake(): string {
  const cmake = findOrInstall('cmake');
  if (cmake) return cmake;
  throw new Failure('CMake is missing and could not be installed. Put version 3.20 or later on PATH.');
}

function configure(folder: string, definitions: Record<string, string>, env = process.env): void {
  const args = Object.entries(definitions).map(([name, value]) => `-D${name}=${value}`);
  // Written last, so that a failed configuration is tried again.
  const receipt = join(folder, 'configured-with');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === args.join('\n')) return;
  const isNew = !existsSync(join(folder, 'CMakeCache.txt'));
  const generator = isNew && findProgram('ninja') ? ['-G', 'Ninja'] : [];
  run(ensureCmake(), ['-S', root, '-B', folder, ...generator, ...args], { env });
  writeFileSync(receipt, args.join('\n'));
}

function build(folder: string, targets: string[], env = process.env): void {
  run(ensureCmake(), ['--build', folder, '--parallel', jobs, '--target', ...targets], { env });
}

export function configureNative(): string {
  const folder = buildFolder('native');
  configure(folder, { CMAKE_BUILD_TYPE: 'Release' });
  return folder;
}

export function buildNative(...targets: string[]): string {
  announce('Building the native programs');
  const folder = configureNative();
  build(folder, targets);
  return folder;
}

export function buildSanitized(): string {
  announce('Building the native tests with ASan and UBSan');
  const folder = buildFolder('sanitize');
  configure(folder, { NOUGHTS_SANITIZE: 'ON', NOUGHTS_PORTABLE: 'ON', NOUGHTS_BENCHMARKS: 'OFF' });
  build(folder, ['all']);
  return folder;
}

export function buildWasm(...targets: string[]): string {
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

export function runNativeTests(folder: string): void {
  announce('Running the native tests');
  const ctest = join(dirname(ensureCmake()), 'ctest');
  run(ctest, ['--test-dir', folder, '--parallel', jobs, '--output-on-failure', '--no-tests=error', '--progress']);
}
