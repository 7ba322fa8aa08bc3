import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { buildFolder, web } from '../paths.js';
import { bundleScript } from './bundle.js';
import { buildWasm } from './cmake.js';

/** Writes the `#built/` modules that web/src/engine/built.d.ts describes. */
export async function buildEngine(): Promise<void> {
  const compiled = buildWasm('engine');
  const folder = buildFolder('engine');
  mkdirSync(folder, { recursive: true });
  const writeText = (name: string, text: string) =>
    writeFileSync(join(folder, name), `export default ${JSON.stringify(text)};\n`);

  // Emscripten's own ES module names a .wasm file, which users' bundlers would look for.
  const glue = readFileSync(join(compiled, 'engine.js'), 'utf8');
  writeFileSync(join(folder, 'glue.js'), `let module, exports, define;\n${glue}\nexport default Module;\n`);
  // Deflated first, since gzip does badly on base64 of anything it could have compressed.
  writeText('wasm.js', deflateSync(readFileSync(join(compiled, 'engine.wasm')), { level: 9 }).toString('base64'));
  writeText('worker.js', await bundleScript(join(web, 'src/engine/worker.ts')));
}
