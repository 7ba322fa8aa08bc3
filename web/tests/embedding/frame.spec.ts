import { expect, test } from '@playwright/test';

/** Games that X wins, long enough to overfill a list of moves. */
const GAMES = {
  '3x3': [0, 1, 2, 3, 4, 5, 7, 8, 6],
  '3x3x3': [0, 1, 2, 3, 5, 6, 13, 25, 26],
  '4x4x4': [0, 1, 6, 2, 9, 3, 11, 4, 21, 7, 42, 8, 63],
};

/** What sticks out of the frame, or makes it scroll. */
const cutOff = (page) =>
  page.locator('noughts-board').evaluate(({ shadowRoot }) => {
    const outside = (node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    const scrolls = (node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth;
    return [
      ...[...shadowRoot.querySelectorAll('.status, [data-cell], .controls button, .view-bar, .panel')].filter(outside),
      ...[document.documentElement, shadowRoot.querySelector('.scroller')].filter(scrolls),
    ].map((node) => node.className || node.tagName);
  });

for (const [width, height] of [
  [320, 480],
  [400, 760],
  [700, 480],
]) {
  test(`embed.html fits ${width} by ${height} for a whole game`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const [board, cells] of Object.entries(GAMES)) {
      await page.goto(`/embed.html?board=${board}`);
      await page.locator(`[data-cell="${cells[0]}"]`).click();
      const place = await page.locator('[data-cell="0"]').boundingBox();
      for (const cell of cells.slice(1)) {
        expect(await cutOff(page)).toEqual([]);
        await page.locator('noughts-board').evaluate((element, cell) => element.play(cell), cell);
      }
      await expect(page.locator('.headline')).toHaveText('X wins');
      if (width < height)
        expect(await page.locator('.panel').evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0);
      expect(await cutOff(page)).toEqual([]);
      expect(await page.locator('[data-cell="0"]').boundingBox()).toEqual(place);
      for (const mode of ['analyze', 'view']) {
        await page.locator('noughts-board').evaluate((element, mode) => void Object.assign(element, { mode }), mode);
        await expect.poll(() => cutOff(page)).toEqual([]);
      }
    }
  });
}

test('a dark frame is dark to its corners, and a misspelt parameter is reported', async ({ page }) => {
  await page.goto('/embed.html?theme=dark&bord=4x4&utm_source=a&onclick=b');
  await expect(page.getByRole('alert')).toHaveText(
    'Bad bord attribute: there is no such attribute. Did you mean board?',
  );
  await expect(page.locator('.frame')).toHaveCSS('border-radius', '0px');
  expect(await page.locator('.frame').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect(await page.locator('noughts-board').evaluate((element) => element.getAttributeNames())).toEqual([
    'fit',
    'theme',
    'bord',
  ]);
});
