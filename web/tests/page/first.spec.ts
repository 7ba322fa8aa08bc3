import { expect, test } from './fixtures.js';

test('O can move first against the computer, and the link says so', async ({ app, page }) => {
  await app.open('board=3x3&computer=o&level=perfect');
  await page.getByRole('switch', { name: 'Let O move first' }).check();
  await expect(app.board.locator('.mark.o')).toHaveCount(1);
  await expect(app.headline).toHaveText('X to move');
  expect(page.url()).toContain('first=o');
});

test('a game that O began is analysed, and its results name the mark', async ({ app }) => {
  await app.open('mode=analyze&board=3x3&first=o&moves=22+12');
  expect(await app.read('position')).toBe('.x./.o./...');
  await expect(app.verdict).toHaveText('O wins in 3 moves');
  await app.button('Puzzles').click();
  await expect(app.headline).toContainText('to move and win');
});

test('a link and the editor say when a position is possible only with O first', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3&position=o../.../...');
  await expect(app.notice).toContainText('possible only if O moved first. Set first to o');
  await app.button('Edit').click();
  await page.getByRole('textbox', { name: 'Position' }).fill('o../.../...');
  await expect(app.board.getByRole('alert')).toHaveText('Possible only if O moved first.');
  await app.button('Let O begin').click();
  await app.button('Done').click();
  await expect(app.headline).toHaveText('X to move');
  await expect(app.board).toHaveAttribute('first', 'o');
  await app.button('Play from here').click();
  await app.play(4);
  await expect(app.board.locator('.mark.o')).toHaveCount(2);
});
