import { vi } from 'vitest';
import { Game } from '../../src/game/game.js';
import { REPLY_PAUSE_MS } from '../../src/game/job.js';
import { Session } from '../../src/game/session.js';
import { DEFAULT_SETTINGS } from '../../src/game/settings.js';

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((done) => setImmediate(done));

/**
 * A session on the real engine, whose searches answer only when told to. They answer even after being cancelled,
 * as one does whose reply was already on its way. Needs a fake `setTimeout`.
 */
export function heldSession(real, { board = '3x3', position = '', ...settings } = {}) {
  const held = [];
  const answered = [];
  const events = [];
  const engine = { ...real };
  for (const kind of ['solve', 'analyze', 'review', 'chooseMove', 'puzzle']) {
    engine[kind] = (query) => new Promise((resolve, reject) => held.push({ kind, query, resolve, reject }));
  }
  const session = new Session(
    engine,
    Game.begin(engine, engine.board(board), false, position),
    { ...DEFAULT_SETTINGS, ...settings },
    {
      redraw() {},
      changed: (game, cause) => events.push({ game, cause }),
      analysed: (game, analysis) => events.push({ game, analysis }),
      failed: (failure) => events.push({ failure }),
    },
  );
  session.setActive(true);

  /** Answers the search at `index`, with `changes` made to the true answer. */
  async function answer(index = 0, changes = {}) {
    await settle();
    const [{ kind, query, resolve }] = held.splice(index, 1);
    const found = { ...(await real[kind]({ ...query, signal: undefined, onProgress: undefined })), ...changes };
    answered.push({ kind, query, found });
    query.onProgress?.(found);
    resolve(found);
    await settle();
  }

  async function endPause() {
    vi.advanceTimersByTime(REPLY_PAUSE_MS);
    await settle();
  }

  async function finish() {
    await settle();
    await endPause();
    while (held.length > 0) {
      await answer();
      await endPause();
    }
  }

  return { session, engine, held, answered, events, answer, endPause, finish };
}
