import { readFile } from 'node:fs/promises';
import { expect, HARD, test } from './fixtures.js';

const choose = (page, text) =>
  page
    .getByLabel('Verify a certificate')
    .setInputFiles({ name: 'proof.cert', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'dropped.cert'));
    return transfer;
  }, text);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

test('a proven win is downloaded, verifies when dropped, and fails without its entries', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3x3');
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download certificate').click()]);
  expect(download.suggestedFilename()).toBe('noughts-3x3x3-x-wins.cert');
  const certificate = await readFile(await download.path(), 'utf8');

  await app.open('board=3x3');
  await drop(page, certificate);
  await expect(app.notice).toContainText('Certificate verified. X wins this 3x3x3 position');
  expect(await app.read('board')).toBe('3x3x3');

  await choose(page, certificate.replace(/entries \d+[^]*/, 'entries 0\n'));
  await expect(app.notice).toContainText('does not prove');
});

test('the defence that escapes is put on the board', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3x3');
  await choose(page, 'noughts-certificate 1\nboard 3x3\nstart .........\nwinner x\nentries 1\n- - 4\n');
  await expect(app.notice).toContainText('The defence that escapes is on the board: 22 ');
  const moves = await app.read('moves');
  expect(moves).toMatch(/^22 \d\d/);
  await expect(app.notice).toContainText(moves);
  await app.expectAccessible();
});

test('a malformed file gets a located error and leaves the game alone', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3&moves=22');
  await choose(page, 'noughts-certificate 1\nboard <b>\n');
  await expect(app.notice).toContainText(/proof.cert is not a readable certificate.*line 2/);
  expect(await app.read('moves')).toBe('22');
});

for (const [link, file, verdict] of [
  ['board=3x3', 'noughts-3x3-draw.cert', 'This 3x3 position is a draw: each side'],
  ['board=3x3&misere=true&moves=11', 'noughts-3x3-misere-o-wins.cert', 'O wins this 3x3 position under misère rules'],
  ['board=3x3&first=o&moves=11+12', 'noughts-3x3-o-wins.cert', 'O wins this 3x3 position against'],
]) {
  test(`${file} is downloaded, and brings its rules back`, async ({ app, page }) => {
    await app.open(`mode=analyze&${link}`);
    await expect(app.verdict).toHaveText(/Draw|wins/);
    const shown = await app.verdict.textContent();
    const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download certificate').click()]);
    expect(download.suggestedFilename()).toBe(file);

    await app.open('board=4x4');
    await drop(page, await readFile(await download.path(), 'utf8'));
    await expect(app.notice).toContainText(`Certificate verified. ${verdict}`);
    await expect(app.verdict).toHaveText(shown);
  });
}

test('a false draw is shown with the line that breaks it', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3x3');
  const heading = 'noughts-certificate 2\nboard 3x3\nstart xo.......\nrules normal\nresult draw\n';
  await choose(page, `${heading}lemmas 1\ns - 1 2345678\nstrategy x 2:1\nstrategy o :1\n`);
  await expect(app.notice).toContainText('does not prove that neither side wins');
  await expect(app.notice).toContainText(`strategy is on the board: ${await app.read('moves')}.`);
});

test('a result that is not proven cannot be downloaded', async ({ app }) => {
  await app.open(`mode=analyze&${HARD}`);
  await expect(app.verdict).toHaveText('Not proven yet');
  await expect(app.button('Download certificate')).toBeDisabled();
});

test('the Custom form says what is known of the board being chosen', async ({ app, page }) => {
  await app.open('board=3x3');
  await page.getByRole('button', { name: /Custom/ }).click();
  const known = page.locator('.custom output');
  await expect(known).toContainText('With perfect play: the first player wins (certified).');
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('4');
  await expect(known).toContainText('With perfect play: a draw (certified).');
  await page.getByLabel('In a row').fill('2');
  await expect(known).toBeEmpty();
});

test('a verdict stays only over the position that it is about', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3x3');
  await choose(page, 'noughts-certificate 1\nboard 3x3\nstart xx.oo....\nwinner x\nentries 0\n');
  await expect(app.notice).toContainText('X wins this 3x3 position');
  await app.play(8);
  await expect(app.notice).toBeHidden();
  await app.button('Undo').click();
  await expect(app.notice).toContainText('Certificate verified');
});

test('a certificate with an impossible start leaves the board as it was', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3&moves=22');
  await choose(page, 'noughts-certificate 1\nboard 3x3\nstart xxxx.....\nwinner x\nentries 0\n');
  await expect(app.notice).toHaveClass(/bad/);
  await expect(app.cell(4)).toHaveAccessibleName(/: X/);
});

test('the download is offered once the win is proven, and a double click does not cancel it', async ({ app, page }) => {
  await app.open('mode=analyze&board=3x3');
  const offeredBeforeTheEnd = await app.board.evaluate(
    (board) =>
      new Promise((resolve) => {
        board.addEventListener('noughts-analysis', () => resolve(false));
        board.addEventListener('noughts-update', () => board.shown.result === 'x' && resolve(true));
        board.board = '4x4x4';
      }),
  );
  expect(offeredBeforeTheEnd).toBe(true);
  await expect(app.button('Download certificate')).toBeEnabled();

  await app.open('mode=analyze&board=3x3x3');
  await expect(app.button('Download certificate')).toBeEnabled();
  await Promise.all([page.waitForEvent('download'), app.button('Download certificate').dblclick()]);
});
