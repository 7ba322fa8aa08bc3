/** Retakes docs/screenshot.png from the built page: `npx tsx web/scripts/screenshot.ts`. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { dist, web } from './paths.js';
import { chromiumOptions } from './setup/browsers.js';

const LINK = '#v=1&mode=analyze&board=3x3x3&moves=112+111+213';

const options = chromiumOptions();
const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), '--disable-lcd-text'] });
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 770 }, reducedMotion: 'reduce' });
  await page.goto(`${pathToFileURL(join(dist, 'index.html')).href}${LINK}`);
  await page.locator('.strip').waitFor();
  await page.locator('.progress').first().waitFor({ state: 'detached' });
  await page.locator('.bar.unknown').first().waitFor({ state: 'detached' });
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(web, '../docs/screenshot.png') });
} finally {
  await browser.close();
}
