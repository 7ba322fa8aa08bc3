import { expect, test } from './fixtures.js';

for (const [board, length] of [
  ['3x3', 2],
  ['3x3x3', 3],
  ['4x4x4', 4],
]) {
  test(`hints solve a ${board} puzzle in its ${length} moves`, async ({ app }) => {
    await app.open(`mode=puzzle&board=${board}&puzzle-seed=7&puzzle-length=${length}`);
    await expect(app.headline).toHaveText(/^[XO] to move and win$/);
    for (let left = length; left > 0; left--) {
      await expect(app.detail).toContainText(`It takes ${left} `);
      await app.button('Hint').click();
      await app.button(/suggested/).click();
    }
    await expect(app.headline).toHaveText('Solved!');
  });
}

test('a wrong try is shown its refutation, and a slower win is still accepted', async ({ app }) => {
  await app.open('mode=puzzle&board=3x3&position=xo./.x./..o');
  await expect(app.detail).toHaveText('It takes 2 moves.');
  await app.play(7);
  await expect(app.headline).toHaveText('Not that one');
  await expect(app.detail).toContainText(/O answers \d\d and holds the draw/);
  await expect(app.board.locator('.mark.o')).toHaveCount(3);
  await expect(app.board.getByRole('group', { name: 'Refutation' })).toBeVisible();
  await app.button('Try again').click();
  await expect(app.detail).toHaveText('It takes 2 moves.');

  // X could win at once on 13, and makes a fork instead.
  await app.open('mode=puzzle&board=3x3&position=xx./o../.o.');
  await expect(app.detail).toHaveText('It takes 1 move.');
  await app.play(4);
  await expect(app.detail).toHaveText('Right! It takes 1 more move.');
});

test('a seed names its puzzle, and Back returns to the one before', async ({ app, page }) => {
  const puzzle = async () => {
    await expect(app.headline).toContainText('to move and win');
    return app.read('position');
  };
  await app.open('mode=puzzle&board=4x4x4&puzzle-seed=1');
  const first = await puzzle();
  await app.button('Next puzzle').click();
  const second = await puzzle();
  expect(second).not.toBe(first);
  await page.goBack();
  await expect.poll(puzzle).toBe(first);
  await app.open('mode=puzzle&board=4x4x4&puzzle-seed=2');
  await expect.poll(puzzle).toBe(second);
});

test('a puzzle goes with you to Analyse, but Play returns to your game', async ({ app }) => {
  await app.open('board=3x3x3&moves=222+111');
  await app.button('Puzzles').click();
  await expect(app.detail).toHaveText('It takes 2 moves.');
  await app.button('Play').click();
  expect([await app.read('moves'), await app.read('computer')]).toEqual(['222 111', 'none']);
  await app.button('Puzzles').click();
  await app.button('3').click();
  await expect(app.detail).toHaveText('It takes 3 moves.');
  await app.button('Analyse').click();
  await expect(app.verdict).toHaveText(/wins in 3 moves/);
});

test('a puzzle that does not exist says so', async ({ app, page }) => {
  await app.open('mode=puzzle&board=3x3&puzzle-length=9');
  await expect(page.getByRole('alert')).toContainText(/no puzzle/i);
  await app.button('2').click();
  await expect(app.headline).toContainText('to move and win');
  await app.open('mode=puzzle&board=3x3&position=.../.x./...');
  await expect(page.getByRole('alert')).toContainText('no forced win');
});
