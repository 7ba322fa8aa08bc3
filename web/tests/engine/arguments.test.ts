/** Every call, with a value of the wrong type in every place. */
import { afterAll, expect, test } from 'vitest';
import { InputError, loadEngine } from '../../src/engine/index.js';

const engine = await loadEngine();
afterAll(() => engine.close());

const RULES = { board: '3x3', misere: false };
const QUERY = { ...RULES, position: 'xo./.../...', moves: [] };
const SEARCH = { ...QUERY, timeMs: 1000, book: true, signal: undefined, onProgress: undefined };
const CERTIFICATE = await engine.prove(QUERY);

/** Each call, and options that suit it. */
const CALLS = {
  loadEngine: [(options) => loadEngine(options).then((other) => other.close()), { workers: 1 }],
  judge: [(options) => engine.judge([[0, 0]], options), { ...RULES, strict: false }],
  state: [engine.state, QUERY],
  moveClasses: [engine.moveClasses, QUERY],
  review: [engine.review, { ...SEARCH, known: [] }],
  solve: [engine.solve, { ...SEARCH, distance: true }],
  analyze: [engine.analyze, SEARCH],
  chooseMove: [engine.chooseMove, { ...SEARCH, level: 'casual', seed: 1, holdWin: false }],
  puzzle: [engine.puzzle, { ...RULES, seed: 1, length: 2, signal: undefined }],
  prove: [engine.prove, SEARCH],
  verify: [(options) => engine.verify(CERTIFICATE, options), { timeMs: 10_000, signal: undefined }],
  runProblem: [(options) => engine.runProblem('[[0,0]]', options), { problem: 'judge', signal: undefined }],
  generate: [engine.generate, { problem: 'ada', count: 1, seed: 1, tricky: 'mixed', answers: true, signal: undefined }],
};

test.each(Object.entries(CALLS))('%s refuses wrong types by name', async (_, [call, options]) => {
  const attempt = async (value) => call(value);
  await attempt(options);
  for (const wrong of [null, 5, 'fast', [], true]) await expect(attempt(wrong), `${wrong}`).rejects.toThrow(InputError);
  for (const name of Object.keys(options)) {
    for (const wrong of [{}, Object.create(null), -5.5, 10n, Symbol('odd')]) {
      const error = await attempt({ ...options, [name]: wrong }).catch((error) => error);
      expect(error, name).toBeInstanceOf(InputError);
      expect(error.message).toContain(name);
    }
  }
});
