import { HARD } from '../support/hard.js';
import { cell, CUBE, eventsIn, expect, expectPlaysAndSolves, expectSolvesInWorker, test } from './fixtures.js';

const policy = (text) => ({ 'content-security-policy': text });
const strict = (cdn) => policy(`default-src 'none'; script-src ${cdn.origin} 'wasm-unsafe-eval'; worker-src blob:`);

test('a strict policy is not violated, and changes nothing that is drawn', async ({ page, visit, cdn }) => {
  const boards = ['play', 'analyze', 'puzzle', 'view'].map(
    (mode) => `<noughts-board board="3x3x3" mode="${mode}" moves="222 111 112"></noughts-board>`,
  );
  const layouts = [];
  for (const headers of [{}, strict(cdn)]) {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(`SCRIPT${boards.join('')}`, headers);
    await expect.poll(async () => (await eventsIn(page, 'analysis')).some((found) => found.complete)).toBe(true);
    layouts.push(await cell(page.locator('noughts-board').first(), 26).boundingBox());
    await cell(page.locator('noughts-board').first(), 5).hover();
    expect(await page.evaluate(() => window.seen.violations)).toEqual([]);
  }
  expect(layouts[0].width).toBeGreaterThan(24);
  expect(layouts[1]).toEqual(layouts[0]);
});

test('a strict policy still lets it solve in a worker', async ({ page, visit, cdn }) => {
  await visit(`SCRIPT${CUBE}`, strict(cdn));
  await expectSolvesInWorker(page);
  expect(await page.evaluate(() => window.seen.violations)).toEqual([]);
});

for (const [name, text] of [
  ['by policy', "worker-src 'none'"],
  ['by Trusted Types', "require-trusted-types-for 'script'"],
]) {
  test(`with workers forbidden ${name}, it searches in slices on the main thread`, async ({ page, visit }) => {
    await visit(`SCRIPT${CUBE}`, policy(text));
    await expectPlaysAndSolves(page);
    expect(await page.evaluate(() => window.seen.replies)).toBe(0);

    // Frames are drawn and other requests answered while an endless search goes on.
    const answer = await page.evaluate(async (hard) => {
      const engine = await window.Noughts.loadEngine();
      await new Promise((onProgress) => engine.analyze({ ...hard, onProgress }).catch(() => {}));
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return engine.solve().finally(() => engine.close());
    }, HARD);
    expect(answer.result).toBe('draw');
  });
}

test('with WebAssembly forbidden, the widget names the directive to add', async ({ page, visit, cdn }) => {
  await visit(`SCRIPT${CUBE}`, policy(`script-src ${cdn.origin}`));
  await expect(page.locator('noughts-board').getByText("'wasm-unsafe-eval'")).toBeVisible();
  expect(await eventsIn(page, 'error')).toMatchObject([{ message: expect.stringContaining("'wasm-unsafe-eval'") }]);
});
