import { expect, test } from './fixtures.js';

const game = async (app) => {
  const { board, moves, computer } = await app.read('state');
  return [board, moves, computer];
};

async function puzzle(app) {
  await expect(app.headline).toContainText('to move and win');
  return app.read('position');
}

const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );

for (const blocked of [false, true]) {
  test(`the game and the puzzle outlast each other, Analyse and a reload${blocked ? ', with no storage' : ''}`, async ({
    app,
    page,
  }) => {
    if (blocked) await blockStorage(page);
    await app.open('board=3x3&computer=o&level=strong&moves=22+11');
    await app.button('Puzzles').click();
    const set = await puzzle(app);
    await app.button('Analyse').click();
    expect(await app.read('position')).toBe(set);
    await app.button('Puzzles').click();
    expect(await puzzle(app)).toBe(set);
    await app.reload();
    expect(await puzzle(app)).toBe(set);
    await app.button('Analyse').click();
    await app.button('Play').click();
    expect([...(await game(app)), await app.read('level')]).toEqual(['3x3', '22 11', 'o', 'strong']);
  });
}

test('a friend stays a friend, and the analysis leaves their game alone', async ({ app }) => {
  await app.open('board=3x3');
  await app.play(4);
  await app.button('Analyse').click();
  await app.play(0, 1);
  await app.reload();
  await app.button('Play').click();
  expect(await game(app)).toEqual(['3x3', '22', 'none']);
  await app.button('Analyse').click();
  expect(await app.read('moves')).toBe('22 11 12');
  await app.button('Play from here').click();
  expect([...(await game(app)), await app.read('mode')]).toEqual(['3x3', '22 11 12', 'none', 'play']);
});

test('the bare page opens where it was left, with Flat, Hints and the puzzle length', async ({ app }) => {
  await app.open('board=3x3x3');
  await app.play(13);
  for (const name of ['Flat', 'Hints', 'Puzzles', '3']) await app.button(name).click();
  const set = await puzzle(app);
  await app.open();
  expect([await puzzle(app), await app.read('puzzleLength')]).toEqual([set, 3]);
  await app.button('Play').click();
  expect(await app.read('state')).toMatchObject({ moves: '222', view: 'flat', hints: true });
});

test('a link never destroys the saved game', async ({ app }) => {
  await app.open('board=3x3');
  await app.play(4, 0);
  await app.open('board=3x3x3&moves=111');
  await app.open();
  expect(await game(app)).toEqual(['3x3', '22 11', 'none']);

  await app.open('board=3x3x3&moves=111');
  await app.play(1);
  await app.open();
  expect(await game(app)).toEqual(['3x3x3', '111 112', 'none']);
  await app.board.page().getByText('Put aside (1)').click();
  await app.button('3×3 game of 2 moves').click();
  expect(await game(app)).toEqual(['3x3', '22 11', 'none']);
});

test('two browser tabs keep both their games', async ({ app, page, context }) => {
  await app.open('board=3x3');
  await app.play(4);
  const other = await context.newPage();
  await other.goto('/');
  await other.locator('[data-cell="8"]').click();
  await app.play(0);
  await other.reload();
  await expect(other.locator('[data-cell="8"]')).toHaveAccessibleName(/: O/);
  await other.close();
  expect(await app.read('moves')).toBe('22 11');
  await page.getByRole('button', { name: 'Bring it back' }).click();
  expect(await app.read('moves')).toBe('22 33');
});

test('damaged storage costs only what is damaged', async ({ app, page }) => {
  await app.open('board=3x3');
  await app.play(4, 0);
  await page.goto('/NOTICES.txt');
  await page.evaluate(() => {
    localStorage['noughts.play'] = localStorage['noughts.play'].replace('22 11', '22 22');
    localStorage['noughts.aside'] = '{"version":1,"value":[7,{"id":"a","board":null}]}';
    localStorage['noughts.puzzle'] = '{';
  });
  await app.open();
  await expect(app.notice).toContainText('What was saved here is damaged');
  expect(await app.read('moves')).toBe('22');
  await app.button('Puzzles').click();
  await puzzle(app);
});

test('no choice beside the board wipes a running game', async ({ app, page }) => {
  const centre = page.getByRole('switch', { name: 'Block the centre' });
  await app.open('board=3x3&moves=11+12');
  await app.button(/^3×3 Classic/).click();
  await centre.check();
  expect([await app.read('moves'), await app.read('position')]).toEqual(['11 12', 'xo./.#./...']);
  await centre.uncheck();
  await app.play(4);
  for (const choose of [() => centre.check(), () => app.button(/^4×4×4 Qubic/).click()]) {
    await choose();
    expect(await app.read('moves')).toBe('');
    await app.button('Bring it back').click();
    expect(await app.read('position')).toBe('xo./.x./...');
  }
});

test('an edit outlasts Misère, another tab and a reload, and one that changes nothing keeps the moves', async ({
  app,
  page,
}) => {
  await app.open('mode=analyze&board=3x3&moves=22+11');
  await app.button('Edit').click();
  await app.button('Done').click();
  expect(await app.read('moves')).toBe('22 11');

  await app.button('Edit').click();
  await app.play(8);
  await page.getByRole('switch', { name: 'Misère' }).check();
  await app.button('Problems').click();
  await app.button('Analyse').click();
  await app.reload();
  await expect(page.getByRole('textbox', { name: 'Position' })).toHaveValue('o../.x./..x');
  await app.button('Done').click();
  await app.button('Bring it back').click();
  expect(await app.read('moves')).toBe('22 11');
});

test('the perfect level still knows of its proven win after a reload', async ({ app }) => {
  await app.open('board=3x3x3&computer=x&level=perfect');
  await expect(app.detail).toContainText('proven perfect');
  await app.open();
  await expect(app.detail).toContainText('proven perfect');
  expect((await app.read('state')).replies).toEqual([{ ply: 1, result: 'x', perfect: true }]);
});
