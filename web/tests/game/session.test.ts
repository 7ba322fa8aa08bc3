import { afterAll, expect, test, vi } from 'vitest';
import { loadEngine } from '../../src/engine/engine.js';
import { sceneOf } from '../../src/view/scene.js';
import { heldSession, settle } from './held-engine.js';

const real = await loadEngine();
vi.useFakeTimers({ toFake: ['setTimeout'] });
afterAll(() => real.close());

test('the computer waits out its pause, and nobody may move for it meanwhile', async () => {
  const { session, answer, endPause } = heldSession(real, { computer: 'o' });
  session.play(0);
  await answer();
  expect(session.play(1)).toBe(false);
  expect(session.game.moves).toEqual([0]);
  await endPause();
  expect(session.game.moves).toEqual([0, 4]);
});

test('an undo during the pause drops the move that was ready', async () => {
  const { session, answer, endPause } = heldSession(real, { computer: 'o' });
  session.play(0);
  await answer();
  session.undo();
  await endPause();
  expect(session.game.state.cells).toBe('.........');
});

test('undo and redo pass over the computer’s turns', async () => {
  const { session, finish } = heldSession(real, { computer: 'x' });
  await finish();
  expect(session.canUndo).toBe(false);
  session.play(session.playable[0]);
  await finish();
  session.undo();
  expect(session.game.ply).toBe(1);
  session.redo();
  expect(session.game.ply).toBe(3);
});

test('the computer is told to hold a win from the move after it proved one, and not in the next game', async () => {
  const { session, answered, finish } = heldSession(real, { board: '3x3x3', computer: 'x' });
  await finish();
  session.play(session.playable[0]);
  await finish();
  session.restart();
  await finish();
  expect(answered.map(({ query }) => query.holdWin)).toEqual([false, true, false]);
});

test('nothing is searched in play until hints are asked for', async () => {
  const { session, held } = heldSession(real);
  session.play(4);
  await settle();
  expect(held).toEqual([]);
  session.setHints(true);
  await settle();
  expect(held.map(({ kind }) => kind)).toEqual(['analyze', 'review']);
});

test('only a move that changes the result is a mistake', async () => {
  const { session, finish } = heldSession(real, { mode: 'analyze' });
  // O's edge loses. X then misses the quickest win, which is no mistake.
  for (const cell of [4, 1, 0, 8, 3, 5, 2]) session.play(cell);
  await finish();
  const { game, analyst } = session;
  const results = await Promise.all(game.states.map(async (_, ply) => (await real.solve(game.query(ply))).result));
  const mistakes = game.states.map((_, ply) => analyst.mistakeFrom(game, ply - 1));
  expect(mistakes.map(Boolean)).toEqual(results.map((result, ply) => ply > 0 && result !== results[ply - 1]));
  expect(mistakes[2]).toMatchObject({ before: 'draw', after: 'x' });
  expect([0, 2, 6, 8]).toContain(mistakes[2].better);
});

test('a move is not called a mistake while either value is unproven', async () => {
  const { session, answer } = heldSession(real, { mode: 'analyze' });
  for (const cell of [4, 1]) session.play(cell);
  await answer();
  await answer(0, { result: 'unknown', moves: [] });
  expect(session.analyst.resultAt(session.game, 2)).toBe('x');
  expect(session.analyst.mistakeFrom(session.game, 1)).toBeNull();
});

test('thinking longer asks for more time and keeps what was proven', async () => {
  const { session, answer, answered } = heldSession(real, { mode: 'analyze' });
  const provenAt = (proven) => ({
    result: 'unknown',
    complete: false,
    moves: session.game.state.legal.map((cell) => ({
      cell,
      plies: null,
      result: cell === proven ? 'draw' : 'unknown',
    })),
  });
  await answer(0, provenAt(0));
  session.thinkLonger();
  await answer(0, provenAt(1));
  expect(answered[1].query.timeMs).toBeGreaterThan(answered[0].query.timeMs);
  const values = sceneOf(session).cells.map(({ value }) => value.kind);
  expect(values.slice(0, 3)).toEqual(['draw', 'draw', 'unknown']);
});

test('a failed search is reported, leaves the game intact and can be retried', async () => {
  const { session, held, events, finish } = heldSession(real, { computer: 'o' });
  session.play(0);
  await settle();
  held.shift().reject(new Error('The search failed'));
  await settle();
  expect(events.at(-1)).toEqual({ failure: 'The search failed' });
  session.retry();
  await finish();
  expect(session.game.moves).toEqual([0, 4]);
});

test('a puzzle accepts every winning move, defends longest, and refutes every other', async () => {
  const puzzle = await real.puzzle({ board: '3x3x3', seed: 3, length: 3 });
  const query = { board: '3x3x3', position: puzzle.position };
  for (const { cell, result, plies } of (await real.analyze(query)).moves) {
    const { session, finish } = heldSession(real, { ...query, mode: 'puzzle' });
    await finish();
    session.play(cell);
    await finish();
    if (result === puzzle.side) {
      expect(session.trainer.stage).toMatchObject({ is: 'solving', plies: plies - 2 });
      expect(await real.solve(session.game.query())).toMatchObject({ result, plies: plies - 2 });
    } else {
      expect(session.trainer.stage).toMatchObject({ is: 'wrong', result });
      expect(session.preview.ply).toBe(2);
      expect(session.preview.states.at(-1).status).toBe(`${result}-won`);
    }
  }
});

test('a puzzle try that is not proven either way is neither accepted nor refuted', async () => {
  const { session, answer, endPause, finish } = heldSession(real, { mode: 'puzzle', position: '.o./.x./...' });
  await finish();
  session.play(0);
  await answer(0, { result: 'unknown', plies: null, move: null });
  await endPause();
  expect(session.trainer.stage.is).toBe('unproven');
  session.thinkLonger();
  await finish();
  expect(session.game.moves).toEqual([0, 8]);
});

test('a second look never loosens a bound, nor forgets that a side cannot win', async () => {
  const { session, answer } = heldSession(real, { mode: 'analyze' });
  const open = { result: 'unknown', plies: null, pliesAtMost: null, cannotWin: null };
  const proving = (...values) => ({
    ...open,
    complete: false,
    moves: session.game.state.legal.map((cell) => ({ cell, ...open, ...values[cell] })),
  });
  const within = (pliesAtMost) => ({ result: 'x', pliesAtMost });
  await answer(0, proving(within(5), within(9), { cannotWin: 'o' }));
  session.thinkLonger();
  await answer(0, proving(within(9), within(7)));
  expect(
    sceneOf(session)
      .cells.slice(0, 3)
      .map(({ label }) => label.split('empty, ')[1]),
  ).toEqual(['X wins in at most 3 moves', 'X wins in at most 4 moves', 'O cannot win']);
});
