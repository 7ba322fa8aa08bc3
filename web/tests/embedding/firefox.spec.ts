// Puppeteer, because Playwright drives only its own build of Firefox reliably.
import puppeteer from 'puppeteer-core';
import { dist } from '../../scripts/paths.js';
import { ensureFirefox } from '../../scripts/setup/browsers.js';
import { serveFolder } from '../support/files.js';
import { CUBE, eventsIn, expect, spy, test } from './fixtures.js';

test('Firefox plays and solves in a worker, over WebDriver BiDi', async ({ cdn }) => {
  const site = await serveFolder(dist);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: ensureFirefox(), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const scripts = `<script>(${spy})()</script><script src="${cdn.url}noughts.js"></script>`;
    await page.goto(site.publish(`<!doctype html>${scripts}${CUBE}`));
    const latest = async () => (await eventsIn(page, 'analysis')).at(-1);
    await expect.poll(latest).toMatchObject({ result: 'x', plies: 7 });
    await page.locator('noughts-board >>> [data-cell="0"]').click();
    await expect.poll(latest).toMatchObject({ result: 'o', position: 'x../.../...//.../.../...//.../.../...' });
    expect(await page.evaluate(() => window.seen.replies)).toBeGreaterThan(1);
  } finally {
    await browser.close();
    site.close();
  }
});
