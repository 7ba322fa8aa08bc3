import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Admission } from '../../src/engine/admission.js';
import { loadEngine } from '../../src/engine/index.js';
import * as threads from '../../src/engine/threads.js';
import { HARD } from '../support/hard.js';

let engine, workersStarted;

beforeEach(async () => {
  workersStarted = vi.spyOn(threads, 'startWorker');
  engine = await loadEngine();
});

afterEach(() => {
  engine.close();
  vi.restoreAllMocks();
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('10,000 requests of every kind all finish in one worker, and a short one does not wait for them', async () => {
  const certificate = await engine.prove({ board: '3x3x3' });
  const { signal } = new AbortController();
  const kinds = [
    [() => engine.solve({ board: '3x3x3', signal }), { result: 'x', plies: 7 }],
    [() => engine.analyze({ position: 'xo./.../...', signal }), { result: 'x', complete: true }],
    [() => engine.chooseMove({ position: 'x../.../...', signal }), { move: 4 }],
    [() => engine.puzzle({ seed: 1, length: 2, signal }), { plies: 3 }],
    [async () => ({ text: await engine.prove({ board: '3x3x3', signal }) }), { text: certificate }],
    [() => engine.verify(certificate, { signal }), { valid: true }],
    [() => engine.runProblem('[[0,0]]', { signal }), { output: 'Pending\n' }],
    [() => engine.generate({ problem: 'ada', count: 1, seed: 1, signal }), { answers: null }],
  ];
  let finished = 0;
  const all = times(10_000, (index) => kinds[index % kinds.length][0]().finally(() => finished++));
  expect((await engine.solve()).result).toBe('draw');
  expect(finished).toBeLessThan(1000);
  (await Promise.all(all)).forEach((answer, index) => expect(answer).toMatchObject(kinds[index % kinds.length][1]));
  expect(workersStarted).toHaveBeenCalledOnce();
});

test('more searches than the memory could hold at once all finish', async () => {
  const all = await Promise.all(times(600, () => engine.analyze({ board: '8x8:5', timeMs: 5 })));
  expect(all.filter(({ moves }) => moves.length === 64)).toHaveLength(600);
  expect(workersStarted).toHaveBeenCalledOnce();
});

test('endless searches starve no request, wherever it stands in the queue', async () => {
  const stop = new AbortController();
  const endless = () => times(33, () => engine.solve({ ...HARD, signal: stop.signal }).catch((reason) => reason));
  const [before, buried, after] = [endless(), engine.solve(), endless()];
  expect((await buried).result).toBe('draw');
  stop.abort('enough');
  expect(new Set(await Promise.all([...before, ...after]))).toEqual(new Set(['enough']));
});

/** A worker that runs out of memory on each job that `crashes` picks, given how many it holds. */
function useFrailWorkers(crashes) {
  workersStarted.mockImplementation((listener) => {
    const held = new Map();
    const timer = setInterval(() => {
      const [[id, request] = []] = held;
      if (!request) return;
      if (crashes(request, held.size)) return listener.reply({ type: 'crashed', id, cause: 'no memory' });
      held.delete(id);
      listener.reply({ type: 'done', id, report: { result: 'draw' } });
    });
    const send = ({ type, id, request }) => (type === 'start' ? held.set(id, request) : held.delete(id));
    return { send, stop: () => clearInterval(timer) };
  });
}

test('after a crash fewer jobs run together, and none is blamed for its company', async () => {
  useFrailWorkers((request, held) => held > 7);
  expect(await Promise.all(times(50, () => engine.solve()))).toEqual(times(50, () => ({ result: 'draw' })));
});

test('a job that always crashes fails alone', async () => {
  useFrailWorkers(({ misere }) => misere);
  const outcomes = await Promise.allSettled(times(50, (index) => engine.solve({ misere: index === 20 })));
  expect(outcomes.flatMap(({ reason }, index) => (reason ? [index, reason.message] : []))).toEqual([
    20,
    'The search failed: no memory',
  ]);
});

test('long texts go in one at a time, and let a small job by', async () => {
  const inside = new Set();
  const admission = new Admission({ enter: (job) => inside.add(job), sendBack: (job) => inside.delete(job) });
  for (const job of ['first', 'second', 'third']) admission.add(job, 100 << 20);
  admission.add('small', 0);
  await Promise.resolve();
  expect([...inside]).toEqual(['first', 'small']);
  admission.remove('first');
  await Promise.resolve();
  expect([...inside]).not.toContain('third');
  admission.remove('small');
  await Promise.resolve();
  expect([...inside]).toEqual(['first', 'small', 'second']);
});
