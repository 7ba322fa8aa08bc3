import { expect, HARD, test } from './fixtures.js';

for (const [width, colorScheme] of [
  [360, 'dark'],
  [1280, 'light'],
]) {
  test.describe(`${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme, reducedMotion: 'reduce' });

    test('play has no axe-core violations', async ({ app, page }) => {
      await app.open('board=4x4x4&computer=o&level=casual&moves=111+222&bad');
      await app.button(/^Custom/).click();
      await page.getByText('How to play').click();
      await app.expectAccessible();
    });

    test('analysis and the editor have none', async ({ app }) => {
      await app.open('mode=analyze&board=3x3x3&moves=112+111+213');
      await expect(app.board.locator('.flag')).toHaveCount(3);
      await app.expectAccessible();
      await app.button('Edit').click();
      await app.play(26);
      await app.expectAccessible();
      await app.open(`mode=analyze&${HARD}`);
      await expect(app.button('Think longer')).toBeVisible();
      await app.expectAccessible();
    });

    test('a refuted puzzle has none', async ({ app }) => {
      await app.open('mode=puzzle&board=3x3&position=xo./.x./..o&moves=32');
      await expect(app.headline).toHaveText('Not that one');
      await app.expectAccessible();
    });
  });
}
