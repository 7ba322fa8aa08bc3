import { firefox } from '@playwright/test';
import { ensureFirefox } from '../../scripts/setup/browsers.js';
import { dist } from '../../scripts/paths.js';
import { serveFolder } from '../support/files.js';
import { CUBE, expectSolvesInWorker, spy, test } from './fixtures.js';

test('Firefox plays and solves, in a worker', async ({ cdn }) => {
  const site = await serveFolder(dist);
  // This channel drives an ordinary Firefox over WebDriver BiDi.
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath: ensureFirefox() });
  try {
    const page = await browser.newPage();
    const scripts = `<script>(${spy})()</script><script src="${cdn.url}noughts.js"></script>`;
    await page.goto(site.publish(`<!doctype html>${scripts}${CUBE}`));
    await expectSolvesInWorker(page);
  } finally {
    await browser.close();
    site.close();
  }
});
