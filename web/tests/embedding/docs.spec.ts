/** The examples in docs/embedding.md, in order. */
import { examplesIn } from '../support/docs.js';
import { cell, expect, expectPlaysAndSolves, test } from './fixtures.js';

const [script, frame, themed, scripted, ...untested] = examplesIn('embedding.md', 'html');
const hosted = (example, cdn) =>
  example.replaceAll('"noughts.js', `"${cdn.url}noughts.js`).replaceAll('"embed.html', `"${cdn.url}embed.html`);

test('every example has a test', () => expect(untested).toEqual([]));

test('the two lines, under the documented policy', async ({ page, visit, cdn }) => {
  const policy = examplesIn('embedding.md', 'text')[0].trim().replace('HOST', cdn.origin);
  await visit(hosted(script, cdn), { 'content-security-policy': policy });
  await expectPlaysAndSolves(page);
});

test('the iframe', async ({ page, visit, cdn }) => {
  await visit(hosted(frame, cdn));
  await expectPlaysAndSolves(page.frames()[1]);
});

test('the theme', async ({ page, visit }) => {
  await visit(`SCRIPT${themed}`);
  await expect(page.locator('[part~=status]')).toHaveCSS('font-style', 'italic');
  await expect(page.locator('[part~=status]')).toHaveCSS('font-family', 'Georgia, serif');
});

test('the events and the engine', async ({ page, visit }) => {
  await visit(`SCRIPT${scripted}`);
  await cell(page, 2).click();
  await expect(page.locator('output')).toHaveText('x-won after 1 move');
});
