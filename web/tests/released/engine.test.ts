import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { loadEngine } from '../../src/engine/index.js';
import { casesIn, fixturePath } from './fixtures.js';

const engine = await loadEngine();
afterAll(() => engine.close());

test.each(casesIn('puzzles.jsonl'))('the puzzle of $query', async ({ query, puzzle }) => {
  expect(await engine.puzzle(query)).toMatchObject(puzzle);
});

test.each(casesIn('generate.jsonl'))('the test data of $options', async ({ options, input, answers }) => {
  expect(await engine.generate({ ...options, answers: true })).toMatchObject({ input, answers });
});

test.each(casesIn('certificates.jsonl'))('the verdict on $file', async ({ file, ...verdict }) => {
  expect(await engine.verify(readFileSync(fixturePath(file)))).toMatchObject(verdict);
});
