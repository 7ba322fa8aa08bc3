import { compress } from 'lzma1';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { InlineConfig } from 'vite';
import { unpackLzma } from '../../src/engine/lzma.js';
import { buildFolder, web } from '../paths.js';
import { bundleScript } from './bundle.js';
import { compiledPrograms } from './wasm.js';

/** The widget's engine has only the jobs that a board needs. */
type Edition = 'full' | 'widget';

const folderOf = (edition: Edition): string => buildFolder(`engine/${edition}`);

/** Makes a bundle take the widget's engine. package.json points `#built/` at the full one. */
export const withWidgetEngine: InlineConfig = {
  resolve: { alias: [{ find: /^#built\/(.*)/, replacement: `${folderOf('widget')}/$1.js` }] },
};

/** Gzip does badly on base64 of anything that it could have compressed, so the module is packed first. */
async function pack(edition: Edition, module: Buffer): Promise<Buffer> {
  if (edition === 'full') return deflateSync(module, { level: 9, memLevel: 5 });
  // LZMA is slower to unpack, and a fifth smaller for the widget's budget.
  const packed = compress(module, 7);
  if (!module.equals(await unpackLzma(packed))) throw new Error('The packed engine does not unpack to itself.');
  return Buffer.from(packed);
}

/** Writes the `#built/` modules that web/src/engine/built.d.ts describes. */
async function wrap(edition: Edition, compiled: string): Promise<void> {
  const read = (extension: string) => readFileSync(join(compiled, `${edition}_engine.${extension}`));
  const write = (name: string, code: string) => writeFileSync(join(folderOf(edition), `${name}.js`), code);
  mkdirSync(folderOf(edition), { recursive: true });

  const script = String(read('js'))
    // The one piece of new syntax that the bundler cannot lower for the widget.
    .replace(/\b(\d+)n\b/g, 'BigInt($1)')
    // The caller always supplies the module, so the minifier may drop the code that fetches one.
    .replace('if(Module["instantiateWasm"])', '');
  // Emscripten's own ES module names a .wasm file, which users' bundlers would look for.
  const glue = `function (options) { let module, exports, define;\n${script}\nreturn Module(options); }`;
  write('glue', `export default ${glue}`);
  const packed = (await pack(edition, read('wasm'))).toString('base64');
  write(
    'wasm',
    `export const isWhole = ${edition === 'full'}, isLzma = ${edition === 'widget'};\nexport default '${packed}';`,
  );

  const entry = join(web, 'src/engine/worker.ts');
  if (edition === 'full') return write('worker', `export default ${JSON.stringify(await bundleScript(entry))};`);
  // The widget's worker takes the glue from the function's own text, which saves a second copy. The package cannot,
  // because users' bundlers may rewrite the function.
  const worker = await bundleScript(entry, {
    build: {
      rolldownOptions: { external: '#built/glue', output: { globals: { '#built/glue': 'glue' }, esModule: false } },
    },
  });
  write(
    'worker',
    `import glue from './glue.js';\nexport default 'var glue=' + glue + ${JSON.stringify(`;${worker}`)};`,
  );
}

export async function buildEngine(): Promise<void> {
  const compiled = compiledPrograms('full_engine', 'widget_engine');
  await wrap('full', compiled);
  await wrap('widget', compiled);
}
