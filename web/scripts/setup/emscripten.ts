import { realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { root } from '../paths.js';
import { Failure, findProgram, outputOf } from '../shell.js';
import { installWithConda } from './installers.js';

const PINNED_VERSION = '4.0.9';
const OLDEST_MAJOR_VERSION = 4;

export interface Emscripten {
  toolchainFile: string;
  env: NodeJS.ProcessEnv;
}

function describe(emcc: string, env: NodeJS.ProcessEnv): Emscripten {
  return {
    toolchainFile: join(dirname(realpathSync(emcc)), 'cmake/Modules/Platform/Emscripten.cmake'),
    env,
  };
}

// conda-forge pairs Emscripten 4 with a Binaryen too old to link at -O3.
const npmBinaryen = { EM_BINARYEN_ROOT: join(root, 'node_modules/binaryen') };

function fromPath(): Emscripten | undefined {
  const emcc = findProgram('emcc');
  if (!emcc || !(parseInt(outputOf(emcc, ['-dumpversion']) ?? '') >= OLDEST_MAJOR_VERSION)) return undefined;
  const binaryen = outputOf('em-config', ['BINARYEN_ROOT'])?.trim() ?? '';
  const binaryenVersion = /\d+/.exec(outputOf(join(binaryen, 'bin/wasm-opt'), ['--version']) ?? '');
  return describe(emcc, { ...process.env, ...(Number(binaryenVersion?.[0]) >= 123 ? {} : npmBinaryen) });
}

function fromConda(): Emscripten | undefined {
  const prefix = installWithConda(`emscripten=${PINNED_VERSION}`);
  if (!prefix) return undefined;
  const bin = join(prefix, 'bin');
  return describe(join(bin, 'emcc'), { ...process.env, ...npmBinaryen, PATH: bin + delimiter + process.env.PATH });
}

export function ensureEmscripten(): Emscripten {
  const emscripten = fromPath() ?? fromConda();
  if (emscripten) return emscripten;
  throw new Failure(
    `Emscripten is missing and could not be installed. Put emcc ${PINNED_VERSION} on PATH ` +
      '(https://emscripten.org/docs/getting_started/downloads.html), or micromamba, mamba or conda to fetch it.',
  );
}
