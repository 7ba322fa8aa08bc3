/** Sites and browsers on which the board works only with effort, or must say why it cannot. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { dist, root } from '../../scripts/paths.js';
import { BROWSER_NEEDED } from '../../src/engine/browsers.js';
import { CUBE, eventsIn, expect, expectPlaysAndSolves, expectSolvesInWorker, test } from './fixtures.js';

const policy = (text) => ({ 'content-security-policy': text });
const NAMED = 'trusted-types default dompurify';
const REQUIRED = "require-trusted-types-for 'script'";
const byDefault = (rule) => `<script>trustedTypes.createPolicy('default', { createHTML: ${rule} })</script>`;

async function expectSays(page, text) {
  await expect(page.locator('noughts-board').getByRole('alert')).toContainText(text);
  await expect
    .poll(() => eventsIn(page, 'error'))
    .toEqual([{ message: expect.stringContaining(text), attribute: null }]);
}

test("a list of Trusted Types policies without Lit's does no harm", async ({ page, visit }) => {
  await visit(`SCRIPT${CUBE}`, policy(NAMED));
  await expectSolvesInWorker(page);
  expect(await page.evaluate(() => Object.getOwnPropertyNames(window.trustedTypes))).toEqual([]);
});

for (const [name, scripts, directives] of [
  ['a default policy that accepts the templates', `${byDefault('(text) => text')}SCRIPT`, NAMED],
  ['the directive that the message names, and the script twice', 'SCRIPT SCRIPT', `${NAMED} lit-html`],
]) {
  test(`where Trusted Types are required, it works with ${name}`, async ({ page, visit }) => {
    await visit(scripts + CUBE, policy(`${directives}; ${REQUIRED}`));
    await expectPlaysAndSolves(page);
  });
}

for (const [name, script] of [
  ['no default policy', ''],
  ['a default policy that strips comments', byDefault("(text) => text.replace(/<!--.*?-->/g, '')")],
]) {
  test(`where Trusted Types are required, with ${name}, it names the directive`, async ({ page, visit }) => {
    await visit(`${script}SCRIPT${CUBE}`, policy(`${NAMED}; ${REQUIRED}`));
    await expectSays(page, 'Add lit-html to trusted-types');
  });
}

for (const [feature, remove] of [
  ['color-mix()', () => (CSS.supports = (property, value) => !value.includes('color-mix'))],
  ['DecompressionStream', () => delete window.DecompressionStream],
]) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page, visit, cdn }) => {
    await page.addInitScript(remove);
    await visit(`SCRIPT${CUBE}`);
    await expectSays(page, BROWSER_NEEDED);
    for (const file of ['index.html', 'embed.html?board=3x3x3']) {
      await page.goto(cdn.url + file);
      await expect(page.getByText('too old')).toContainText(BROWSER_NEEDED);
    }
  });
}

test('a browser that cannot read the page’s script is told what it needs', async ({ page, cdn }) => {
  await page.route('**/page.js*', (route) => route.abort());
  await page.goto(cdn.url);
  await expect(page.getByText(BROWSER_NEEDED)).toBeVisible();
});

test('an old browser can read the widget, and so give that message', () => {
  for (const file of ['noughts.js', 'embed.js']) {
    expect(() => parse(readFileSync(join(dist, file), 'utf8'), { ecmaVersion: 2018 }), file).not.toThrow();
  }
});

test('the docs name the same browsers', () => {
  expect(readFileSync(join(root, 'docs/embedding.md'), 'utf8')).toContain(BROWSER_NEEDED);
});
