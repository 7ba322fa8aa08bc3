/** Needs `npm run build:native`, and Linux to read a process's peak. */
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { buildFolder } from '../../scripts/paths.js';

test.runIf(existsSync('/proc/self/status')).for([
  { command: 'solve', memory: 16, threads: 64, cases: 64, time: 150 },
  { command: 'solve', memory: 10, threads: 256, cases: 256, time: 5 },
  { command: 'solve', memory: 19, threads: 4, cases: 4, time: 1200 },
  { command: 'analyze', memory: 10, threads: 256, cases: 1, time: 500 },
])('$command --memory $memory --threads $threads stays within it', async ({ command, cases, ...numbers }) => {
  const limits = Object.entries(numbers).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const args = [command, '--json', '--board', '4x4x4', '--misere', ...limits];
  const program = spawn(join(buildFolder('native'), 'noughts'), args);
  for (let index = 0; index < cases; index++)
    program.stdin.write(`${'x'.padStart(1 + (index % 64), '.').padEnd(64, '.')}\n`);
  const answers = createInterface(program.stdout)[Symbol.asyncIterator]();
  for (let index = 0; index < cases; index++) expect((await answers.next()).value).toContain('result');
  // Its input is still open, so it is still there.
  const [, peakKilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${program.pid}/status`, 'utf8'));
  program.stdin.end();
  expect(peakKilobytes / 1024).toBeLessThanOrEqual(numbers.memory);
});
