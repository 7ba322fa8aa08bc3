import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { loadEngine } from '../../src/engine/engine.js';
import { Game } from '../../src/game/game.js';
import { sceneOf } from '../../src/view/scene.js';
import { heldSession, settle } from './held-engine.js';

const real = await loadEngine();
vi.useFakeTimers({ toFake: ['setTimeout'] });
afterAll(() => real.close());

// Two of the boards have the same cells, so a value filed under the cells alone would show on the wrong one.
const BOARDS = ['3x3', '3x3:2', '4x3', '2x2x3'];
const pick = (items, n) => items[n % items.length];

const ACTIONS = {
  play: ({ session }, n) => session.play(pick(session.playable, n)),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
  jump: ({ session }, n) => session.goTo(n % 10),
  restart: ({ session }) => session.restart(),
  hints: ({ session }) => session.setHints(!session.hints),
  longer: ({ session }) => session.thinkLonger(),
  board: ({ session, engine }, n) =>
    session.setUp(Game.begin(engine, engine.board(pick(BOARDS, n)), n % 3 === 0), session.settings),
  mode: ({ session }, n) => session.setUp(session.game, { ...session.settings, mode: pick(['play', 'analyze'], n) }),
  side: ({ session }, n) => session.setUp(session.game, { ...session.settings, computer: pick(['x', 'o', 'none'], n) }),
  answer: ({ held, answer }, n) => held.length > 0 && answer(n % held.length),
  answerLatest: ({ held, answer }) => held.length > 0 && answer(held.length - 1),
  endPause: ({ endPause }) => endPause(),
};
const often = ['play', 'answerLatest', 'endPause'];
const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...often, ...often), fc.nat(99)), {
  minLength: 20,
  maxLength: 60,
});

const truths = new Map();
async function truthOf(query) {
  const key = JSON.stringify(query);
  if (!truths.has(key)) truths.set(key, await real.analyze(query));
  return truths.get(key);
}

test('whatever interrupts a search, no old value is shown and no old move is played', async () => {
  const seen = { values: 0, replies: 0, lateAnswers: 0 };

  async function expectTrueValues({ session }) {
    const { game, analyst } = session;
    for (const { cell, value } of sceneOf(session).cells) {
      if (!value || value.result === 'unknown') continue;
      const { moves } = await truthOf(game.query());
      expect(value).toMatchObject(moves.find((move) => move.cell === cell));
      seen.values++;
    }
    for (const ply of game.states.keys()) {
      const result = analyst.resultAt(game, ply);
      if (result !== 'unknown') expect(result).toBe((await truthOf(game.query(ply))).result);
    }
  }

  const property = fc.asyncProperty(steps, fc.constantFrom('play', 'analyze'), async (actions, mode) => {
    const rig = heldSession(real, { mode, computer: 'o' });
    const { session, held, answered, events } = rig;
    for (const [name, n] of actions) {
      await settle();
      const before = { game: session.game, thinking: session.computerThinking };
      if (name === 'answer' && pick(held, n)?.query.signal.aborted) seen.lateAnswers++;
      await ACTIONS[name](rig, n);
      await settle();

      const running = held.filter(({ query }) => !query.signal.aborted).map(({ kind }) => kind);
      if (running.length > 1) expect(running).toEqual(['analyze', 'review']);
      for (const { game, cause, analysis, failure } of events.splice(0)) {
        expect(failure).toBeUndefined();
        if (analysis) expect(game).toBe(session.game);
        if (cause !== 'reply') continue;
        expect(before.thinking).toBe(true);
        expect(game.moves.slice(0, -1)).toEqual(before.game.moves);
        expect(answered).toContainEqual({
          kind: 'chooseMove',
          query: expect.objectContaining(before.game.query()),
          found: expect.objectContaining({ move: game.lastMove }),
        });
        seen.replies++;
      }
      await expectTrueValues(rig);
    }

    // Nor is it ever stuck.
    await rig.finish();
    expect(session.computerThinking).toBe(false);
    if (session.analysing && session.game.state.turn)
      expect(session.analyst.analysisOf(session.game).complete).toBe(true);
  });

  await fc.assert(property, { seed: 20261225, numRuns: 150 });
  for (const times of Object.values(seen)) expect(times).toBeGreaterThan(50);
});
