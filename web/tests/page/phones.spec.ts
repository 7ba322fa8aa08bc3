import { expect, test } from './fixtures.js';

/** Expects every cell and each of `others` to be wholly on the first screen. */
async function expectTogether(app, ...others) {
  const page = app.board.page();
  await page.evaluate(() => scrollTo(0, 0));
  const lowest = (nodes) => Math.max(...nodes.map((node) => node.getBoundingClientRect().bottom));
  for (const locator of [app.board.locator('[data-cell]'), ...others]) {
    await expect(locator.first()).toBeVisible();
    await expect.poll(() => locator.evaluateAll(lowest), `${locator}`).toBeLessThanOrEqual(page.viewportSize().height);
  }
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, reducedMotion: 'reduce' });

    test('each board shares the screen with its buttons', async ({ app }) => {
      for (const board of ['3x3', '3x3x3', '4x4x4']) {
        await app.open(`board=${board}`);
        await expectTogether(app, app.button('Undo'), app.button('New game'));
      }
    });

    test('so do Try again, a line of play, a mistake and the editor’s reason', async ({ app, page }) => {
      await app.open(
        'mode=puzzle&board=4x4x4&position=xxx./ooo./..../....' + '//..../..../..../....'.repeat(3) + '&moves=444',
      );
      await expectTogether(app, app.button('Try again'), app.button('Step forward'));
      await app.open('mode=analyze&board=3x3x3&moves=112&ply=0');
      await expectTogether(app, app.board.getByText('was a mistake'), app.button('Step forward'));
      await app.button('Edit').click();
      await app.play(0, 1);
      await expectTogether(app, page.getByRole('alert'), app.button('Done'), app.button('Erase'));
    });
  });
}

test.describe('a double tap', () => {
  test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  test('on Try again does not ask for a hint', async ({ app }) => {
    await app.open('mode=puzzle&board=3x3&position=xo./.x./..o&puzzle-seed=1');
    await expect(app.detail).toHaveText('It takes 2 moves.');
    await app.play(7);
    const clicks = await app.board.evaluateHandle(({ shadowRoot }) => {
      const names = [];
      shadowRoot.addEventListener('click', ({ target }) => names.push(target.textContent.trim()), { capture: true });
      return names;
    });
    await app.button('Try again').dblclick();
    await expect(app.detail).toHaveText('It takes 2 moves.');
    expect(await clicks.jsonValue()).toEqual(['Try again']);
  });

  test('that the browser does not count makes no move either', async ({ app, page }) => {
    await app.open('board=3x3');
    await app.button(/^Custom/).click();
    const moves = await page.evaluate(async () => {
      const tap = (target) =>
        target.dispatchEvent(new PointerEvent('click', { bubbles: true, composed: true, detail: 1 }));
      const board = document.querySelector('.game noughts-board');
      tap(document.querySelector('.custom button'));
      tap(board.shadowRoot.querySelector('[data-cell="0"]'));
      return board.moves;
    });
    expect(moves).toBe('');
  });

  test('on Use this board makes no move', async ({ app }) => {
    await app.open('board=3x3');
    await app.button(/^Custom/).click();
    await app.button('Use this board').dblclick();
    expect([await app.read('board'), await app.read('moves')]).toEqual(['6x5:4', '']);
  });

  test('on Embed leaves the dialog open', async ({ app, page }) => {
    await app.open('board=3x3');
    await app.button('Embed').dblclick();
    await expect(page.getByRole('textbox', { name: 'Script' })).toBeVisible();
  });
});
