import { expect, test } from 'vitest';
import { extend, isFinished } from '../../page/puzzles/lengths.js';
import { nextLength, readProgress, startingLength, withSlip, withSolution } from '../../page/puzzles/progress.js';
import { loadEngine } from '../../src/engine/index.js';

test.each([
  ['3x3', false, [1, 2, 3]],
  ['3x3', true, [1, 2, 3, 4]],
  ['4x4', false, [1, 2, 3, 4]],
])('the lengths on %s, misère %s, are %j', async (board, misere, lengths) => {
  const engine = await loadEngine();
  let { survey } = readProgress();
  while (!isFinished(survey)) survey = await extend(engine, { board, misere }, survey);
  engine.close();
  expect(survey.found).toEqual(lengths);
});

const fresh = readProgress({ survey: { found: [1, 2, 4], tried: 6 } });
const solve = (progress, length, ...seeds) =>
  seeds.reduce((each, seed) => withSolution(each, { seed, length }), progress);

test('two in a row lead to the next length that exists, and the longest leads nowhere', () => {
  expect(nextLength(solve(fresh, 2, 1), 2)).toBe(2);
  expect(nextLength(solve(fresh, 2, 1, 2), 2)).toBe(4);
  expect(startingLength(solve(fresh, 2, 1, 2))).toBe(4);
  expect(nextLength(solve(fresh, 4, 1, 2), 4)).toBe(4);
});

test('a puzzle that took help is remembered, but like a repeat it earns no step', () => {
  const helped = solve(withSlip(solve(fresh, 2, 1), { seed: 2, length: 2 }), 2, 2, 3);
  expect([helped.solved[2], nextLength(helped, 2)]).toEqual([[1, 2, 3], 2]);
  expect(nextLength(solve(fresh, 2, 1, 1), 2)).toBe(2);
});

test('a board starts on a length that it has', () => {
  expect(startingLength(readProgress())).toBe(2);
  expect(startingLength(readProgress({ survey: { found: [1], tried: 3 } }))).toBe(1);
});

test('damaged progress keeps what is sound', () => {
  const progress = readProgress({ survey: 7, solved: { 2: [5, 'x'], 3: null }, length: 'long', streak: -1 });
  expect(progress).toMatchObject({ survey: { found: [], tried: 0 }, solved: { 2: [5], 3: [] }, streak: 0 });
});
