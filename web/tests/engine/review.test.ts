import { afterAll, expect, test } from 'vitest';
import { loadEngine } from '../../src/engine/index.js';
import { HARD } from '../support/hard.js';

const engine = await loadEngine();
afterAll(() => engine.close());

test('a review marks each move that changed the result, with a better one', async () => {
  const review = await engine.review({ position: 'x../.../...', moves: engine.parseMoves('12 13 22') });
  expect(review).toMatchObject({ result: 'draw', left: 0, searching: null, complete: true });
  expect(review.moves).toEqual([
    { cell: 1, side: 'o', result: 'x', mistake: true, better: 4 },
    { cell: 2, side: 'x', result: 'draw', mistake: true, better: expect.toBeOneOf([3, 4, 6]) },
    { cell: 4, side: 'o', result: 'draw', mistake: false, better: null },
  ]);
});

test('the moves may be text', async () => {
  const { moves } = await engine.review({ position: 'x../.../...', moves: '12 13' });
  expect(moves.map(({ cell, side }) => [cell, side]).join()).toBe('1,o,2,x');
  expect((await engine.review({ position: '22 11', moves: true })).moves).toHaveLength(2);
});

test('out of time, a move is left unjudged', async () => {
  const review = await engine.review({ ...HARD, timeMs: 20 });
  expect(review).toMatchObject({ result: 'unknown', left: review.moves.length, complete: false });
  expect(review.moves[0]).toMatchObject({ result: 'unknown', mistake: null, better: null });
});

test('a review reports its progress until it is stopped', async () => {
  const stop = new AbortController();
  const onProgress = (partial) => stop.abort(partial);
  await expect(engine.review({ ...HARD, signal: stop.signal, onProgress })).rejects.toMatchObject({ complete: false });
});

test('known results are not searched again', async () => {
  const review = await engine.review({ ...HARD, known: [undefined, 'x'] });
  expect(review).toMatchObject({ result: 'x', complete: true, nodes: 0 });
  await expect(engine.review({ known: ['won'] })).rejects.toThrow('known: found "won"');
  await expect(engine.review({ moves: [0, 0] })).rejects.toThrow('already taken');
});
