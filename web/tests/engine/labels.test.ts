import { afterAll, expect, test } from 'vitest';
import { loadEngine } from '../../src/engine/index.js';

const engine = await loadEngine();
afterAll(() => engine.close());

const lines = (text) => text.trim().split('\n');

test('positions are made distinct, quiet and balanced, and labelled without distances', async () => {
  const board = '5x5:4';
  const wanted = { distinct: true, quiet: true, balanced: true, answers: true };
  const { input, answers } = await engine.generate({ problem: 'solve', board, count: 30, seed: 1, ...wanted });
  expect(new Set(lines(input)).size).toBe(30);
  expect(lines(answers).sort().join()).toBe(['draw', 'o', 'x'].flatMap((result) => Array(10).fill(result)).join());
  for (const [index, position] of lines(input).entries()) {
    const { x, o } = engine.state({ board, position }).tactics;
    expect([...x.threats, ...o.threats]).toEqual([]);
    const { result, moves, complete } = await engine.analyze({ board, position, distance: false });
    expect({ result, complete }).toEqual({ result: lines(answers)[index], complete: true });
    expect(moves.filter((move) => move.result === 'unknown' || move.plies !== null)).toEqual([]);
  }
});

test('out of time, an answer is unknown, and a search for a result ends in an error', async () => {
  const hard = { problem: 'solve', board: '8x8:5', count: 1, seed: 1, minMarks: 2, maxMarks: 2, timeMs: 0 };
  expect(await engine.generate({ ...hard, answers: true })).toMatchObject({ answers: 'unknown\n', passedOver: 0 });
  await expect(engine.generate({ ...hard, balanced: true })).rejects.toThrow('the time ran out');
});

test('the move problem gives every move that keeps the result', async () => {
  const { problem, output, cases } = await engine.runProblem('x../.o./..x\nxx./oo./...\n');
  expect([problem, output]).toEqual(['move', '12 21 23 32\n13\n']);
  expect(cases[1].choice).toEqual({ result: 'x', right: [2], unproven: [] });
  expect((await engine.runProblem('xxx/oo./...', { problem: 'move' })).error.reason).toContain('the game is over');
});
