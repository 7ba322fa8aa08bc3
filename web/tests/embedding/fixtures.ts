import { test as base, expect } from '@playwright/test';
import { dist } from '../../scripts/paths.js';
import { serveFolder } from '../support/files.js';

export { expect };

/** Runs before the page's scripts, and records what they do in `window.seen`. */
export function spy() {
  const watchMemory = (seen) => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      seen.memories.push(Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory));
      return instance;
    };
  };
  const seen = (window.seen = { events: [], violations: [], memories: [], workers: [], compiles: 0, replies: 0 });
  watchMemory(seen);

  const compile = WebAssembly.compile;
  WebAssembly.compile = (bytes) => (seen.compiles++, compile(bytes));
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      seen.workers.push(this);
      this.addEventListener('message', () => seen.replies++);
    }
  };
  window.Blob = class extends Blob {
    constructor(parts, options) {
      const prelude = `(${watchMemory})(self.seen = { memories: [] });`;
      super(options?.type === 'text/javascript' ? [prelude, ...parts] : parts, options);
    }
  };
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.violatedDirective));
  for (const name of ['move', 'end', 'analysis', 'error']) {
    addEventListener(`noughts-${name}`, ({ target, detail }) => seen.events.push({ name, id: target.id, detail }));
  }
}

export const test = base.extend({
  /** Serves the built files. */
  // eslint-disable-next-line no-empty-pattern
  cdn: async ({}, use) => {
    const server = await serveFolder(dist);
    await use(server);
    server.close();
  },

  /** Opens HTML on another origin. `SCRIPT` in it becomes the widget's script tag. */
  visit: async ({ page, cdn }, use) => {
    const site = await serveFolder('/nonexistent');
    await use((body, headers) => {
      const script = `<script src="${cdn.url}noughts.js"></script>`;
      const html = `<!doctype html><html lang="en"><title>Host</title><body>${body.replaceAll('SCRIPT', script)}`;
      return page.goto(site.publish(html, headers));
    });
    site.close();
  },

  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.addInitScript(spy);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const cell = (board, index) => board.locator(`button[data-cell="${index}"]`);
export const positionOf = (board) => board.evaluate((element) => element.position);

/** The details of the events heard so far in a page or frame. */
export function eventsIn(target, name, id) {
  return target.evaluate(
    ([name, id]) =>
      window.seen.events.filter((each) => each.name === name && (!id || each.id === id)).map((each) => each.detail),
    [name, id],
  );
}

export const CUBE = '<noughts-board board="3x3x3" mode="analyze"></noughts-board>';

/** On a page that shows `CUBE`: X opens in a corner, which the solver must find lost. */
export async function expectPlaysAndSolves(target) {
  const board = target.locator('noughts-board').first();
  const latest = async () => (await eventsIn(target, 'analysis')).at(-1);
  await expect.poll(latest).toMatchObject({ result: 'x', plies: 7 });
  await cell(board, 0).click();
  await expect.poll(latest).toMatchObject({ result: 'o', position: 'x../.../...//.../.../...//.../.../...' });
}

export async function expectSolvesInWorker(target) {
  await expectPlaysAndSolves(target);
  expect(await target.evaluate(() => window.seen.replies)).toBeGreaterThan(1);
  // A second instance on the main thread would be the fallback's.
  expect(await target.evaluate(() => window.seen.memories.length)).toBe(1);
}
