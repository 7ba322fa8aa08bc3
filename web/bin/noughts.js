#!/usr/bin/env node
// The package's command. npm links a command only if its file exists, and from version 12 it runs no build for
// `npm install -g .`, so in a checkout this file has to be there already, and build the program on first use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const program = join(import.meta.dirname, '../dist/bin/noughts.cjs');
if (!existsSync(program)) {
  const build = [join(import.meta.dirname, '../scripts/run.js'), 'build'];
  if (spawnSync(process.execPath, build, { stdio: ['ignore', 2, 2] }).status !== 0) process.exit(2);
}
createRequire(import.meta.url)(program);
