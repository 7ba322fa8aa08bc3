import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cache, root } from '../paths.js';
import { announce, Failure, findProgram, isAtLeast, once, outputOf } from '../shell.js';
import { EMSCRIPTEN_VERSION, installEmsdk } from './emsdk.js';
import { installWithConda } from './installers.js';

const OLDEST_MAJOR_VERSION = 4;
const OLDEST_BINARYEN = 123;

export interface Emscripten {
  version: string;
  toolchainFile: string;
  env: NodeJS.ProcessEnv;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return !existsSync(folder) && isWritable(dirname(folder));
  }
}

/** Tries an emcc out. Gives the way to use it, or why it cannot be used. */
function examine(emcc: string, given: NodeJS.ProcessEnv): Emscripten | string {
  const env = { ...given };
  const version = outputOf(emcc, ['-dumpversion'], { env })?.trim();
  if (version === undefined) return 'it does not start';
  if (!isAtLeast(version, OLDEST_MAJOR_VERSION)) return `it is version ${version}`;

  // Homebrew's and Nix's emcc are wrapper scripts, far from the files that they wrap.
  const setting = (name: string) => outputOf(join(dirname(emcc), 'em-config'), [name], { env })?.trim() ?? '';
  const toolchainIn = (folder: string) => join(folder, 'cmake/Modules/Platform/Emscripten.cmake');
  const beside = toolchainIn(dirname(realpathSync(emcc)));
  const toolchainFile = existsSync(beside) ? beside : toolchainIn(setting('EMSCRIPTEN_ROOT'));
  if (!existsSync(toolchainFile)) return 'its CMake toolchain file cannot be found';

  // conda-forge pairs Emscripten 4 with a Binaryen too old to link at -O3.
  if (!isAtLeast(outputOf(join(setting('BINARYEN_ROOT'), 'bin/wasm-opt'), ['--version']), OLDEST_BINARYEN)) {
    env.EM_BINARYEN_ROOT = join(root, 'node_modules/binaryen');
  }
  // The libraries for link-time optimisation are built on first use, which a packaged cache may not allow.
  if (setting('FROZEN_CACHE') === 'True' || !isWritable(setting('CACHE'))) {
    Object.assign(env, { EM_CACHE: join(cache, `emscripten-libraries-${version}`), EM_FROZEN_CACHE: '' });
  }

  const compile = ['-std=c++20', '-fsyntax-only', '-x', 'c++', '-'];
  const { status, stderr } = spawnSync(emcc, compile, { env, input: '#include <version>\n', encoding: 'utf8' });
  return status === 0 ? { version, toolchainFile, env } : `it cannot compile C++20 (${stderr.trim()})`;
}

/** Without the settings of another Emscripten, which may be the one that failed. */
const ownEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(EM_|EMSDK($|_NODE|_PYTHON))/.test(name)));

/** Each emcc and its environment, best first. None is installed until those before it have been refused. */
function* candidates(): Generator<[string, NodeJS.ProcessEnv]> {
  const onPath = findProgram('emcc');
  if (onPath) yield [onPath, process.env];

  const env = ownEnvironment();
  const prefix = installWithConda(`emscripten=${EMSCRIPTEN_VERSION}`);
  if (prefix) yield [join(prefix, 'bin/emcc'), { ...env, PATH: join(prefix, 'bin') + delimiter + env.PATH }];

  const emsdk = installEmsdk(env);
  if (emsdk) yield [join(emsdk, 'upstream/emscripten/emcc'), { ...env, EM_CONFIG: join(emsdk, '.emscripten') }];
}

export const ensureEmscripten = once((): Emscripten => {
  for (const [emcc, env] of candidates()) {
    const found = examine(emcc, env);
    if (typeof found !== 'string') return found;
    announce(`Passing over ${emcc}: ${found}`);
  }
  throw new Failure(
    'Emscripten is missing and could not be installed. That needs git, Python 3.8 or later and access to GitHub ' +
      `(NOUGHTS_EMSDK names a mirror). Or put emcc ${EMSCRIPTEN_VERSION}, micromamba, mamba or conda on PATH.`,
  );
});
