import { expect, test } from './fixtures.js';

const shown = async (app) => (await app.read('shown')).position;

test.beforeEach(async ({ app }) => {
  await app.open('mode=analyze&board=3x3');
  await app.button('Edit').click();
});

test('the editor draws what programs print, and states any convention that it followed', async ({ app, page }) => {
  const account = app.board.locator('.account');
  for (const [text, convention] of [
    ['board = [[1, 0, 0], [0, 2, 0], [0, 0, 1]]', true],
    ['array([[ 1,  0,  0],\n       [ 0, -1,  0],\n       [ 0,  0,  1]])', true],
    ["['X', None, None, None, 'O', None, None, None, 'X']", false],
    ['❌⬜⬜\n⬜⭕⬜\n⬜⬜❌', false],
    ['a3 b2 c1', true],
    ['Input: moves = [[0,0],[1,1],[2,2]]', false],
  ]) {
    await app.button('Clear').click();
    await page.getByRole('textbox', { name: 'Position' }).fill(text);
    expect(await shown(app), text).toBe('x../.o./..x');
    if (convention) await expect(account, text).toContainText('Check the board');
  }
  await app.button('Done').click();
  expect(await app.read('moves')).toBe('11 22 33');
});

test('symbols, a notation, named players and another board settle the rest', async ({ app, page }) => {
  const field = page.getByRole('textbox', { name: 'Position' });
  await field.fill('4 0 8');
  await expect(app.board.getByRole('alert')).toContainText('choose below');
  await app.button('From 0').click();
  expect(await shown(app)).toBe('o../.x./..x');
  await app.button('Cell names').click();

  await field.fill('[[0,2,2],[2,1,2],[2,2,0]]');
  await page.getByLabel('What stands for').fill('0,1,2');
  await app.reload();
  expect(await shown(app)).toBe('x../.o./..x');
  await app.expectAccessible();
  await app.play(1);
  await expect(field).toHaveValue('xx./.o./..x');

  await field.fill('O: 2 2\nX: 1 1');
  expect(await shown(app)).toBe('x../.o./...');
  await expect(app.button('O moved first')).toHaveAttribute('aria-pressed', 'true');

  await field.fill('x.../.o../..../....');
  await app.button('Use 4x4').click();
  await app.button('Done').click();
  expect([await app.read('board'), await app.read('position')]).toEqual(['4x4', 'x.../.o../..../....']);
});
