/** Needs `npm run build:native`. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder } from '../../scripts/paths.js';
import { casesIn, fixturePath } from './fixtures.js';

const noughts = (...args) => spawnSync(join(buildFolder('native'), 'noughts'), args, { encoding: 'utf8' });
const FLAGS = { problem: 'for', minMarks: 'min-marks', maxMarks: 'max-marks' };

test.each(casesIn('generate.jsonl'))('the test data of $options', ({ options, input, answers }) => {
  const args = Object.entries(options).flatMap(([name, value]) => [`--${FLAGS[name] ?? name}`, `${value}`]);
  expect(noughts('generate', ...args)).toMatchObject({ status: 0, stdout: input });
  expect(noughts('generate', ...args, '--answers', '-')).toMatchObject({ status: 0, stdout: answers });
});

test.each(casesIn('certificates.jsonl'))('the verdict on $file', ({ file, ...verdict }) => {
  const { status, stdout } = noughts('verify', '--json', fixturePath(file));
  expect(JSON.parse(stdout)).toMatchObject(verdict);
  expect(status).toBe(verdict.valid ? 0 : 1);
});
