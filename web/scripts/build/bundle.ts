import { build, mergeConfig, type InlineConfig, type Rolldown } from 'vite';
import { dist, web } from '../paths.js';

const base: InlineConfig = {
  configFile: false,
  root: web,
  logLevel: 'warn',
  build: { target: 'es2022', outDir: dist, emptyOutDir: false, chunkSizeWarningLimit: Infinity },
};

export async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput> {
  return [await build(mergeConfig(base, config))].flat()[0] as Rolldown.RolldownOutput;
}

/** One minified classic script, as text. */
export async function bundleScript(entry: string, config: InlineConfig = {}): Promise<string> {
  const script: InlineConfig = {
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: entry, output: { format: 'iife', comments: false } },
    },
  };
  return (await bundle(mergeConfig(script, config))).output[0].code;
}
