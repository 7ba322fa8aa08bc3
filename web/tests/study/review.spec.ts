import { expect, HARD, test } from '../page/fixtures.js';

const LOST = 'board=3x3&moves=11+12+22+33+21+23+31';
const sentence = (app) => app.board.locator('.mistake > p');

test('a mistake is shown on the position before it, with its better line, and the tick plays for its side', async ({
  app,
}) => {
  await app.open(LOST);
  await expect(sentence(app)).toHaveText('O’s 12 was a mistake: it turned a draw into a win for X.');
  await expect(app.button(/suggested/)).toHaveCount(0);
  await app.button('Show me').click();
  await expect(app.headline).toHaveText('O to move');
  await expect(app.cell(1)).toHaveAccessibleName(/the mistake/);

  await app.button('Show its line').click();
  await expect(app.board.getByRole('group', { name: 'Better line' }).locator('.chip')).toHaveCount(8);
  await app.button('Close').click();
  await app.button(/suggested/).click();
  expect(await app.read('position')).toBe('x../.o./...');
  expect(await app.read('variations')).toBe('11 12 22 33 21 23 31, 11 22');
});

test('Try again from here makes a puzzle of a lost draw, and leads back to the game', async ({ app, page }) => {
  await app.open(LOST);
  await app.button('Try again from here').click();
  await expect(app.headline).toHaveText('O to move and draw');
  await app.play(8);
  await expect(app.headline).toHaveText('Not that one');
  await app.button('Try again').click();
  await page.reload();
  await expect(app.detail).toHaveText('Find a move that does not lose.');
  await app.play(4);
  await expect(app.headline).toHaveText('Solved!');
  await app.button('Back to the game').click();
  expect([await app.read('mode'), await app.read('moves')]).toEqual(['play', '11 12 22 33 21 23 31']);
});

test('a win that was thrown away becomes a puzzle to win', async ({ app }) => {
  await app.open('mode=analyze&board=3x3&moves=22+12+32');
  await expect(sentence(app)).toContainText('X’s 32 was a mistake: it turned a win for X into a draw.');
  await app.button('Try again from here').click();
  await expect(app.headline).toHaveText('X to move and win');
  await expect(app.detail).toHaveText('It takes 3 moves.');
});

test('a game that was lost from the start says so', async ({ app }) => {
  await app.open('board=3x3x3&moves=222+111+112+332+123+311+321');
  await expect(app.board.locator('.summary')).toContainText('O was lost from the start');
});

test('a review shows what is left until it is stopped, and a search shows its limit', async ({ app }) => {
  await app.open(`mode=analyze&${HARD}`);
  await expect(app.board.getByText('Reviewing: 2 moves left to judge')).toBeVisible();
  await app.button('Stop review').click();
  await expect(app.board.getByText('Review stopped: 2 moves left to judge')).toBeVisible();

  await app.button('Think longer').click();
  await app.button('Think longer').click();
  await expect(app.board.getByText('Thinking for up to 48 s')).toBeVisible();
  await app.button('Stop').click();
  await expect(app.verdict).toHaveText('Not proven yet');
  await expect(app.board.getByText('Next: up to 3 min')).toBeVisible();
});

test('a line that is not proven quickest says so', async ({ app }) => {
  await app.open('mode=analyze&board=4x4x4');
  await expect(app.board.getByText('not proven to be the quickest')).toBeVisible();
  await app.open('mode=analyze&board=3x3x3');
  await expect(app.verdict).toHaveText('X wins in 4 moves');
  await expect(app.board.getByText('not proven to be the quickest')).toBeHidden();
});

test('a forcing chain is numbered on the board', async ({ app }) => {
  await app.open('mode=analyze&board=4x4x4&moves=223+323+332+114+414+333+313+111+222+233+322');
  await expect(app.verdict).toHaveText('O wins in 4 moves');
  await app.button('Draw the forcing chain').click();
  await expect(app.board.locator('.link text')).toHaveText(['1', '2', '3', '4', '5']);
  await expect(app.board.locator('.chain-line.final')).toHaveCount(2);
  await expect(app.board.locator('.value')).toHaveCount(0);
  await app.button(/move 2 of the chain, by X/).hover();
  await expect(app.board.locator('.cell.lit')).toHaveCount(4);
});

test('a variation outlasts a reload, and can be promoted, deleted and brought back', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3&moves=22+11+33&ply=1');
  await app.play(2, 6);
  await page.reload();
  const variation = app.board.getByRole('group', { name: 'Instead of 11' });
  await expect(variation).toHaveText(/O\s+13\s+X\s+31/);
  await app.button('Make main line').click();
  expect(await app.read('variations')).toBe('22 13 31, 22 11 33');

  await app.board.getByRole('group', { name: 'Instead of 13' }).getByRole('button', { name: 'X 33' }).click();
  expect(await app.read('position')).toBe('o../.x./..x');
  await app.button('Delete variation').click();
  expect([await app.read('variations'), await app.read('moves'), await app.read('ply')]).toEqual(['', '22 13 31', 1]);
  await page.goBack();
  await expect.poll(() => app.read('variations')).toBe('22 13 31, 22 11 33');
});

test('puzzles offer the lengths that exist, are remembered, and step up', async ({ app, page }) => {
  await app.open('mode=puzzle&board=3x3&puzzle-length=1');
  const lengths = page.getByRole('group', { name: 'Puzzle length' }).getByRole('button');
  await expect(lengths).toHaveText(['1', '2', '3']);
  for (const length of [1, 1]) {
    await expect(app.detail).toHaveText(`It takes ${length} move.`);
    await app.play(await app.board.evaluate(({ scene: { state } }) => state.tactics[state.turn].threats[0]));
    await expect(app.headline).toHaveText('Solved!');
    await app.button('Next puzzle').click();
  }
  await expect(app.detail).toHaveText('It takes 2 moves.');
  await page.reload();
  await expect(page.getByText('2 solved on this board')).toBeVisible();

  await app.button(/^4×4×4/).click();
  await app.button('12').click();
  await expect(app.detail).toHaveText('It takes 12 moves.', { timeout: 90_000 });
});
