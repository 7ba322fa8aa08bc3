import { expect, test } from '../page/fixtures.js';
import { casesIn } from './fixtures.js';

test('every released link opens whole', async ({ page, app }) => {
  for (const { link, shows } of casesIn('links.jsonl')) {
    await test.step(link, async () => {
      // A visitor arrives from elsewhere, not from the link before.
      await page.goto('about:blank');
      await page.goto(`/${link}`);
      const shown = () =>
        app.board.evaluate(
          (board, names) => Object.fromEntries(names.map((name) => [name, board[name]])),
          Object.keys(shows),
        );
      await expect.poll(shown).toEqual(shows);
      await expect(link.includes('page=problems') ? page.locator('noughts-problems') : app.cell(0)).toBeVisible();
      await expect(page.getByText('damaged')).toHaveCount(0);
    });
  }
});
