import { HARD, HARD_ATTRIBUTES } from '../support/hard.js';
import { cell, CUBE, eventsIn, expect, expectPlaysAndSolves, test } from './fixtures.js';

const MB = 2 ** 20;
const wasmBytes = (target) => target.evaluate(() => self.seen.memories.map((memory) => memory.buffer.byteLength));

async function footprint(page) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => (window.seen.events.length = 0));
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  return {
    heap: (await session.send('Runtime.getHeapUsage')).usedSize,
    nodes: (await session.send('Memory.getDOMCounters')).nodes,
    wasm: (await Promise.all([page, ...page.workers()].map(wasmBytes))).flat(),
  };
}

/** A busy worker speaks several times a second. */
async function expectWorkerIdle(page) {
  const repliesInOneSecond = () =>
    page.evaluate(async () => {
      const before = window.seen.replies;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.seen.replies - before;
    });
  await expect.poll(repliesInOneSecond, { timeout: 5000 }).toBe(0);
}

test('no worker starts before a search, and memory starts under 16 MB', async ({ page, visit }) => {
  await visit('SCRIPT<noughts-board mode="view" position="x../.o./..."></noughts-board>');
  await expect(cell(page, 8)).toBeVisible();
  expect(await page.evaluate(() => window.seen.workers.length)).toBe(0);

  await page.locator('noughts-board').evaluate((board) => (board.mode = 'analyze'));
  await expect.poll(() => eventsIn(page, 'analysis')).not.toEqual([]);
  const { wasm } = await footprint(page);
  expect(wasm).toHaveLength(2);
  expect(wasm[0] + wasm[1]).toBeLessThanOrEqual(16 * MB);
});

test('50 widgets share one module and one worker, and hard positions starve none', async ({ page, visit }) => {
  const hard = `<noughts-board ${HARD_ATTRIBUTES}></noughts-board>`;
  const easy = Array.from(
    { length: 47 },
    (_, i) => `<noughts-board id="b${i}" board="3x3x3" mode="analyze"></noughts-board>`,
  );
  await visit(`SCRIPT${hard}${hard}${easy.join('')}${hard}`);
  const solved = () =>
    page.evaluate(
      () => new Set(window.seen.events.filter((each) => each.detail.plies === 7).map((each) => each.id)).size,
    );
  await expect.poll(solved, { timeout: 100_000 }).toBe(47);
  expect(await page.evaluate(() => [window.seen.compiles, window.seen.workers.length])).toEqual([1, 1]);
});

test('removing a widget cancels its search', async ({ page, visit }) => {
  await visit(`SCRIPT<noughts-board ${HARD_ATTRIBUTES}></noughts-board>`);
  await expect.poll(() => page.evaluate(() => window.seen.replies)).toBeGreaterThan(1);
  const repliesAfterRemoval = await page.evaluate(async () => {
    document.querySelector('noughts-board').remove();
    const before = window.seen.replies;
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return window.seen.replies - before;
  });
  // A few may have been on their way; a search that went on would send dozens.
  expect(repliesAfterRemoval).toBeLessThan(8);
  await expectWorkerIdle(page);
});

test('adding and removing a widget 1,000 times leaves nothing behind', async ({ page, visit }) => {
  test.slow();
  await visit('SCRIPT');
  const cycle = (times) =>
    page.evaluate(
      async ([times, hard]) => {
        for (let i = 0; i < times; i++) {
          // Now and then, a search that would never finish.
          const attributes = i % 50 === 0 ? hard : `mode="analyze" moves="1${(i % 3) + 1}"`;
          // Painting would take most of the time.
          document.body.hidden = i % 50 > 1;
          document.body.innerHTML = `<noughts-board ${attributes}></noughts-board>`;
          await document.body.firstChild.ready;
          await new Promise((resolve) => setTimeout(resolve));
        }
        document.body.replaceChildren();
      },
      [times, HARD_ATTRIBUTES],
    );
  await cycle(100);
  await expectWorkerIdle(page);
  const before = await footprint(page);
  await cycle(1000);
  await expectWorkerIdle(page);
  const after = await footprint(page);
  expect(after.nodes).toBeLessThan(before.nodes + 1000);
  expect(after.heap).toBeLessThan(before.heap + MB);
  expect(after.wasm[0]).toBe(before.wasm[0]);
});

test('memory stays flat over 100,000 calls', async ({ page, visit }) => {
  test.slow();
  await visit('SCRIPT');
  await page.evaluate(async () => (window.engine = await window.Noughts.loadEngine()));
  const call = (rounds) =>
    page.evaluate(async (rounds) => {
      const { engine } = window;
      let answers = 0;
      for (let i = 0; i < rounds; i++) {
        const moves = [i % 9];
        answers += engine.judge([[0, i % 3]]).verdict === 'Pending';
        answers += engine.state({ moves }).turn === 'o';
        answers += engine.board().lines.length === 8;
        answers += engine.parseMoves('11 22').length === 2;
        try {
          engine.state({ position: 'nonsense' });
        } catch {
          answers++;
        }
        const stop = new AbortController();
        const requests = [
          engine.solve({ moves }),
          engine.analyze({ moves }),
          engine.chooseMove({ moves, level: 'casual' }),
          engine.solve({ position: 'xxx' }),
          engine.analyze({ moves, signal: stop.signal }),
        ];
        stop.abort();
        const outcomes = (await Promise.allSettled(requests)).map(({ status }) => status[0]);
        if (outcomes.join('') === 'fffrr') answers += 5;
      }
      return answers;
    }, rounds);
  await call(500);
  const before = await footprint(page);
  expect(await call(10_000)).toBe(100_000);
  const after = await footprint(page);
  expect(after.wasm).toEqual(before.wasm);
  expect(after.heap).toBeLessThan(before.heap + MB / 2);
});

test('a worker that is killed in silence is replaced', async ({ page, visit }) => {
  await visit('SCRIPT');
  const answer = await page.evaluate(async () => {
    const engine = await window.Noughts.loadEngine();
    await engine.solve();
    window.seen.workers[0].terminate();
    return engine.solve({ board: '3x3x3' });
  });
  expect(answer).toMatchObject({ result: 'x', plies: 7 });
  expect(await page.evaluate(() => window.seen.workers.length)).toBe(2);
});

test('a worker that throws is replaced, and its search goes on', async ({ page, visit }) => {
  await visit(`SCRIPT${CUBE}`);
  await page.evaluate(async (hard) => {
    const engine = await window.Noughts.loadEngine();
    window.reports = 0;
    void engine.analyze({ ...hard, onProgress: () => window.reports++ });
  }, HARD);
  await expect.poll(() => page.evaluate(() => Math.min(window.reports, window.seen.events.length))).toBeGreaterThan(0);
  for (const worker of page.workers())
    await worker.evaluate(() => void setTimeout(() => self.reportError(new Error('boom'))));
  await expect.poll(() => page.evaluate(() => window.seen.workers.length)).toBeGreaterThan(2);
  await page.evaluate(() => (window.reports = 0));
  await expect.poll(() => page.evaluate(() => window.reports)).toBeGreaterThan(0);
  await expectPlaysAndSolves(page);
});
