import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from '../../scripts/paths.js';
import { cell, expect, positionOf, test } from './fixtures.js';

const POSITION = '.../.../...//.../.x./...//.../.../..o';

test.beforeEach(async ({ page, cdn }) => {
  await page.goto(cdn.url);
  const board = page.locator('noughts-board');
  await board.evaluate((element) => Object.assign(element, { board: '3x3x3', computer: 'none', moves: '222 333' }));
  await page.getByRole('button', { name: 'Embed' }).click();
});

test('the preview is live, and leaves the game alone', async ({ page }) => {
  const preview = page.locator('noughts-embed-dialog noughts-board');
  await expect.poll(() => positionOf(preview)).toBe(POSITION);
  const address = page.url();
  await cell(preview, 0).click();
  expect(await positionOf(preview)).toBe(`x${POSITION.slice(1)}`);

  await page.keyboard.press('Escape');
  await expect(preview).toHaveCount(0);
  expect(await positionOf(page.locator('noughts-board'))).toBe(POSITION);
  expect(page.url()).toBe(address);
});

test('both snippets, pasted on another site, show the position as chosen', async ({ page, context, visit, cdn }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('group', { name: 'Theme' }).getByRole('button', { name: 'Dark' }).click();
  const snippets = [];
  for (const name of ['script', 'iframe']) {
    await dialog.getByRole('button', { name: `Copy ${name} snippet` }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`<${name} src="${cdn.url}`);
    snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
  }

  await visit(snippets.join(''));
  for (const frame of page.frames()) {
    await expect.poll(() => positionOf(frame.locator('noughts-board'))).toBe(POSITION);
    await expect(frame.locator('noughts-board')).toHaveAttribute('theme', 'dark');
  }
  expect(page.frames()).toHaveLength(2);
  expect(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('the snippet follows the preview’s moves, edits and view, and a puzzle starts where it stands', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const click = (name) => dialog.getByRole('button', { name, exact: true }).click();
  const snippet = dialog.getByRole('textbox', { name: 'Script' });
  await cell(dialog, 0).click();
  await click('Flat');
  await expect(snippet).toHaveValue(/moves="222 333 111" view="flat"/);

  await click('Analyse');
  await click('Edit');
  await cell(dialog, 0).click();
  await expect(snippet).toHaveValue(new RegExp(`position="${POSITION}" view`));
  await click('Done');
  await cell(dialog, 1).click();
  await cell(dialog, 3).click();
  await click('Puzzle');
  await expect(dialog.locator('.headline')).toHaveText('X to move and win');
  await expect(snippet).toHaveValue(/mode="puzzle" board="3x3x3" position="\.x\.\/o[^"]*" view="flat">/);
  await expect(dialog.getByRole('button', { name: 'Next puzzle' })).toBeHidden();
  await click('Analyse');
  await expect(snippet).toHaveValue(/moves="112 121"/);
});

test('every file that a snippet needs can be downloaded, from a server or from a file', async ({ page, cdn }) => {
  for (const address of [cdn.url, pathToFileURL(join(dist, 'index.html')).href]) {
    await page.goto(address);
    await expect(cell(page, 0)).toBeVisible();
    await page.getByRole('button', { name: 'Embed' }).click();
    for (const name of ['noughts.js', 'embed.html', 'embed.js']) {
      const link = page.getByRole('link', { name: `Download ${name}` });
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      expect(download.suggestedFilename()).toBe(name);
      expect(readFileSync(await download.path()).equals(readFileSync(join(dist, name)))).toBe(true);
    }
  }
});

test('axe finds no violation', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(cell(page.locator('noughts-embed-dialog'), 0)).toBeVisible();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
