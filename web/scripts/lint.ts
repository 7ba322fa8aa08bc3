import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { configureNative, jobs } from './build/cmake.js';
import { root } from './paths.js';
import { installWithApt } from './setup/installers.js';
import { announce, Failure, findProgram, run, runTool } from './shell.js';

/** Other versions lay code out differently. */
const CLANG_VERSION = 14;

function ensureClangTool(name: string): string {
  const versioned = `${name}-${CLANG_VERSION}`;
  const path = findProgram(versioned, name) ?? (installWithApt(versioned) ? findProgram(versioned) : undefined);
  if (path) return path;
  throw new Failure(`${name} is missing and could not be installed. Put version ${CLANG_VERSION} on PATH.`);
}

function cppFiles(): string[] {
  return ['wasm', 'native-tests', 'bench']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))))
    .filter((file) => /\.[ch]pp$/.test(file));
}

function tidy(files: string[], flags: string[]): void {
  const command = [ensureClangTool('clang-tidy'), '--quiet', '{}', ...flags];
  run('xargs', ['-P', jobs, '-I', '{}', ...command], { input: files.join('\n'), stdio: ['pipe', 2, 2] });
}

export function lintWeb(): void {
  announce('Running ESLint and Prettier');
  runTool('eslint', ['--max-warnings=0', 'web']);
  runTool('prettier', ['--check', '.']);
}

export function lintCpp(): void {
  announce('Running clang-format and clang-tidy');
  const files = cppFiles();
  run(ensureClangTool('clang-format'), ['--dry-run', '--Werror', ...files]);

  const folder = configureNative();
  const commands = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8')) as { file: string }[];
  const native = new Set(commands.map(({ file }) => relative(root, file)));
  const sources = files.filter((file) => file.endsWith('.cpp'));
  tidy(
    sources.filter((file) => native.has(file)),
    ['-p', folder, '--extra-arg=-Wno-ignored-optimization-argument'],
  );

  // The fuzzers are not in the native build. Nor are the bindings, but this Clang is too old to read Embind, so they
  // are held to the compiler's warnings instead.
  const others = sources.filter((file) => !native.has(file) && !file.startsWith('wasm/bindings/'));
  tidy(others, ['--', '-std=c++20', '-Iwasm', '-Inative-tests']);
}
