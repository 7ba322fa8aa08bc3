import { join } from 'node:path';
import { createServer } from 'vite';
import { buildNative } from './build/cmake.js';
import { buildEngine } from './build/engine.js';
import { buildSite } from './build/site.js';
import { web } from './paths.js';
import { serve } from './serve.js';
import { Failure } from './shell.js';

async function build(): Promise<void> {
  await buildEngine();
  await buildSite();
}

const tasks: Record<string, (args: string[]) => unknown> = {
  build,
  'build:engine': buildEngine,
  'build:native': () => buildNative('noughts'),
  async start() {
    await build();
    console.log(`Noughts is at ${(await serve(process.env.PORT ? Number(process.env.PORT) : undefined)).url}`);
  },
  async dev() {
    await buildEngine();
    const server = await createServer({ configFile: false, root: join(web, 'page') });
    (await server.listen()).printUrls();
  },
};

export async function runTask(name: string, args: string[]): Promise<void> {
  try {
    await tasks[name](args);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
