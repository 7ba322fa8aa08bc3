import { expect, test } from 'vitest';
import { describeValue } from '../../src/game/wording.js';

test.each([
  ['x', 1, 'X wins in 1 move'],
  ['x', 5, 'X wins in 3 moves'],
  ['o', 6, 'O wins in 3 moves'],
  ['x', null, 'X wins'],
  ['draw', null, 'Draw'],
  ['unknown', null, 'Not proven'],
])('%s in %s plies reads "%s"', (result, plies, words) => {
  expect(describeValue({ result, plies })).toBe(words);
});
