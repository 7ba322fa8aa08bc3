import { expect, test } from 'vitest';
import { loadEngine } from '../../src/engine/index.js';

test('moves that are the same by symmetry stand together', async () => {
  const engine = await loadEngine();
  expect(engine.moveClasses()).toEqual([[0, 2, 6, 8], [1, 3, 5, 7], [4]]);
  expect([0, 1, 4].map((cell) => engine.moveClasses({ moves: [cell] }).length)).toEqual([5, 5, 2]);
  expect(engine.moveClasses({ position: 'xxx/oo./...' })).toEqual([]);
  expect(() => engine.moveClasses({ position: 'xxx/.../...' })).toThrow('cannot arise');
  engine.close();
});
