import { expect, test } from './fixtures.js';

test.use({ reducedMotion: 'no-preference' });

/** The cells that do not own every point of a 24 px circle about their middle, or that stick out of the window. */
const hardToHit = (board) =>
  board.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('[data-cell]')]
      .filter((cell) => {
        cell.scrollIntoView({ block: 'center', inline: 'nearest' });
        const { x, y, width, height } = cell.getBoundingClientRect();
        // Hit testing rounds both ways to whole pixels, hence a radius short of 12.
        const hits = (turn) =>
          shadowRoot.elementFromPoint(x + width / 2 + 10.5 * Math.cos(turn), y + height / 2 + 10.5 * Math.sin(turn)) ===
          cell;
        return x < 0 || x + width > innerWidth || !Array.from({ length: 16 }, (_, i) => (i * Math.PI) / 8).every(hits);
      })
      .map((cell) => cell.dataset.cell),
  );

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

  for (const board of ['3x3', '3x3x3', '4x4x4', '8x8:5', '16x4', '64x1:5', '2x4x8', '16x2x2', '32x1x2:2']) {
    test(`every cell of ${board} can be seen and hit`, async ({ app, page }) => {
      await app.open(`board=${board}`);
      await expect.poll(() => hardToHit(app.board)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    });
  }

  test('so can those of 4x4x4 when turned, and when flat', async ({ app }) => {
    await app.open('board=4x4x4');
    for (const control of ['3D', 'Turn left', 'Turn left', 'Flat']) {
      const before = await app.cell(0).getAttribute('style');
      await app.button(control).click();
      await expect(app.cell(0)).not.toHaveAttribute('style', before);
      expect(await hardToHit(app.board), control).toEqual([]);
    }
  });

  test('an upright swipe on the tower scrolls the page, a sideways one turns it, and a tap plays', async ({
    app,
    page,
  }) => {
    await app.open('board=4x4x4');
    await app.button('3D').tap();
    const devtools = await page.context().newCDPSession(page);
    async function swipe(right, down) {
      const touch = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', [{ x: 180, y: 400 }]);
      for (let i = 1; i <= 10; i++) await touch('touchMove', [{ x: 180 + (right * i) / 10, y: 400 + (down * i) / 10 }]);
      await touch('touchEnd', []);
    }
    await app.cell(5).tap();
    await expect(app.headline).toHaveText('O to move');
    await expect(app.board.locator('.open-line')).toHaveCount(0);
    await app.cell(5).tap({ force: true });
    await expect(app.board.locator('.open-line.x')).toHaveCount(4);

    const home = await app.cell(0).getAttribute('style');
    await swipe(100, 0);
    await expect(app.cell(0)).not.toHaveAttribute('style', home);
    await swipe(0, -150);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await app.read('moves')).toBe('122');
  });
});

test('dragging from a cell turns the tower and plays nothing', async ({ app, page }) => {
  await app.open('board=3x3x3');
  await app.cell(13).hover();
  const [corner, centre] = [await app.cell(0).boundingBox(), await app.cell(13).boundingBox()];
  await page.mouse.down();
  await page.mouse.move(centre.x + centre.width / 2 + 30, centre.y + centre.height / 2, { steps: 4 });
  await page.mouse.up();
  expect(await app.cell(0).boundingBox()).not.toEqual(corner);
  expect(await app.read('moves')).toBe('');
  await app.play(13);
  expect(await app.read('moves')).toBe('222');
});

test('hover and focus show the lines that are still open', async ({ app, page }) => {
  await app.open('board=3x3x3&moves=111+333+112');
  const lines = app.board.locator('.open-line');
  await app.cell(13).hover();
  // Of the centre's 13 lines, the one with both an X and an O is dead.
  await expect(lines).toHaveCount(12);
  await expect(app.board.locator('.open-line.x')).toHaveCount(1);
  await page.mouse.move(0, 0);
  await expect(lines).toHaveCount(0);
  await app.cell(0).press('ArrowRight');
  await expect(lines).toHaveCount(4);
});

test('a whole game can be played by keyboard, and each move is announced', async ({ app, page }) => {
  await app.open('board=3x3x3');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.button(/^Custom/).focus();
  await press('Tab');
  await expect(app.cell(0)).toBeFocused();
  await press('Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'PageDown', 'Enter');
  await expect(app.board.getByRole('status')).toContainText('X played layer 2, row 2, column 2. O to move');
  await press('1', 'Space', 'u', 'r', '3', 'ArrowDown', 'ArrowRight', 'Enter');
  await expect(app.headline).toHaveText('X wins');
  const home = await app.cell(0).getAttribute('style');
  await press(']');
  await expect(app.cell(0)).not.toHaveAttribute('style', home);
  await press('Tab');
  await expect(app.button('3D')).toBeFocused();
  await app.button('New game').press('ArrowLeft');
  await expect(app.headline).toHaveText('X to move');
});

test('nothing moves for a visitor who asks for reduced motion', async ({ app, page }) => {
  await app.open('board=3x3&moves=11+21+12+22+13');
  const animated = () =>
    app.board.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('*')].some((node) => getComputedStyle(node).animationName !== 'none'),
    );
  expect(await animated()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animated()).toBe(false);
});

test('the theme follows the system until it is switched, and is then remembered', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open();
  const ink = (locator) => locator.evaluate((node) => getComputedStyle(node).color);
  const dark = await ink(app.headline);
  await app.button('Switch theme').click();
  await page.reload();
  expect(await ink(app.headline)).not.toBe(dark);
  expect(await ink(app.headline)).toBe(await ink(page.locator('h1')));
});
