import { expect, test } from '@playwright/test';

const EVENTS = ['move', 'end', 'analysis', 'change', 'error'];

/** Shows the markup with the built widget, and logs its events in `window.heard`. */
async function show(page, markup, before = () => {}) {
  await page.route('**/host.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<!doctype html>${markup}` }),
  );
  await page.goto('/host.html');
  await page.evaluate((names) => {
    window.heard = [];
    for (const name of names)
      document.addEventListener(`noughts-${name}`, ({ detail }) => window.heard.push({ name, ...detail }));
  }, EVENTS);
  await page.evaluate(before);
  await page.addScriptTag({ url: '/noughts.js' });
  const board = page.locator('noughts-board').first();
  await board.evaluate((element) => element.ready);
  return board;
}

const heard = (page, wanted) => page.evaluate((name) => window.heard.filter((event) => event.name === name), wanted);

test('moves and the end are announced by events that bubble', async ({ page }) => {
  const board = await show(page, '<noughts-board position="oo./xx./x.." computer="x"></noughts-board>');
  await board.locator('[data-cell="8"]').click();
  await expect.poll(() => heard(page, 'end')).toMatchObject([{ result: 'x' }]);
  expect(await heard(page, 'move')).toMatchObject([
    { cell: 8, side: 'o', computer: false, position: 'oo./xx./x.o' },
    { side: 'x', computer: true },
  ]);
});

test('each analysed position is announced once', async ({ page }) => {
  const board = await show(page, '<noughts-board mode="analyze" moves="22"></noughts-board>');
  await expect.poll(() => heard(page, 'analysis')).toMatchObject([{ result: 'draw', position: '.../.x./...' }]);
  await board.evaluate((element) => element.play(1));
  await expect.poll(() => heard(page, 'analysis')).toMatchObject([{ result: 'draw' }, { result: 'x', plies: 5 }]);
});

test('properties set together apply in any order, and read back at once', async ({ page }) => {
  const board = await show(page, '<noughts-board moves="22"></noughts-board>');
  const read = await board.evaluate((element) => {
    Object.assign(element, { moves: [1], position: 'x.......', board: '2x2x2', misere: true });
    return [element.position, element.startPosition, element.moves, element.ply, element.getAttribute('board')];
  });
  expect(read).toEqual(['xo/..//../..', 'x./..//../..', '112', 1, '2x2x2']);
  expect(await heard(page, 'error')).toEqual([]);
});

test('properties set before the script loads are kept', async ({ page }) => {
  const board = await show(page, '<noughts-board></noughts-board>', () => {
    Object.assign(document.querySelector('noughts-board'), { board: '3x3x3', moves: '222', mode: 'view' });
  });
  await expect(board.getByRole('button', { name: 'layer 2, row 2, column 2: X' })).toBeVisible();
});

test('view mode steps through its moves and takes no others', async ({ page }) => {
  const board = await show(page, '<noughts-board mode="view" moves="22 11" ply="1"></noughts-board>');
  await board.locator('[data-cell="8"]').click({ force: true });
  await board.getByRole('button', { name: 'Redo' }).click();
  expect(await board.evaluate((element) => element.position)).toBe('o../.x./...');
  expect(page.workers()).toEqual([]);
});

test('a bad attribute is shown as text until it is mended, and the rest is not lost', async ({ page }) => {
  const board = await show(page, '<noughts-board board="<b>3</b>" moves="222" level="<i>x</i>"></noughts-board>');
  await expect(board.getByRole('alert')).toHaveText([
    /^Bad board attribute/,
    /^Bad level attribute: found "<i>x<\/i>"/,
  ]);
  await expect(board.locator('b, i, [data-cell]')).toHaveCount(0);
  expect((await heard(page, 'error')).map(({ attribute }) => attribute).sort()).toEqual(['board', 'level']);

  await board.evaluate((element) => Object.assign(element, { board: '3x3x3', level: null }).id);
  await expect(board.getByRole('alert')).toHaveCount(0);
  await expect(board.locator('[data-cell="13"]')).toHaveAccessibleName(/: X/);
});

test('a listener may change the game from inside an event', async ({ page }) => {
  const board = await show(page, '<noughts-board computer="o"></noughts-board>');
  await board.evaluate((element) => element.addEventListener('noughts-move', () => element.undo(), { once: true }));
  await board.locator('[data-cell="4"]').click();
  await board.locator('[data-cell="0"]').click();
  await expect.poll(() => board.evaluate((element) => element.moves)).toBe('11 22');
});

test('a board taken out of the page stops, and goes on when put back', async ({ page }) => {
  const board = await show(
    page,
    '<noughts-board computer="o"></noughts-board><noughts-board computer="o"></noughts-board>',
  );
  const removed = await board.elementHandle();
  await removed.evaluate((element) => element.play(0) && element.remove());
  // The other board's later reply shows that the first has had its time.
  await board.evaluate((element) => element.play(0));
  await expect.poll(() => board.evaluate((element) => element.moves)).toBe('11 22');
  expect(await removed.evaluate((element) => element.moves)).toBe('11');
  await removed.evaluate((element) => document.body.append(element));
  await expect.poll(() => removed.evaluate((element) => element.moves)).toBe('11 22');
});

test('custom properties and parts theme it', async ({ page }) => {
  const style = '<style>body { --noughts-x: rgb(1, 2, 3) } noughts-board::part(cell) { border-radius: 0 }</style>';
  const board = await show(page, `${style}<noughts-board moves="22"></noughts-board>`);
  await expect(board.locator('[part~="mark-x"]')).toHaveCSS('stroke', 'rgb(1, 2, 3)');
  await expect(board.locator('[data-cell="0"]')).toHaveCSS('border-radius', '0px');
});

test('every mode fits a 220 px column, and a flex row gives it a width', async ({ page }) => {
  const modes = ['play', 'analyze', 'puzzle', 'view'];
  const column = modes.map((mode) => `<noughts-board board="4x4x4" mode="${mode}"></noughts-board>`).join('');
  await show(
    page,
    `<div style="width:220px">${column}</div><div style="display:flex"><noughts-board id="flex"></noughts-board></div>`,
  );
  await expect(page.locator('[data-cell]')).toHaveCount(4 * 64 + 9);
  const rightmost = () =>
    page
      .locator('noughts-board:not(#flex) :is(button, .card, .status)')
      .evaluateAll((nodes) => Math.max(...nodes.map((node) => node.getBoundingClientRect().right)));
  await expect.poll(rightmost).toBeLessThanOrEqual(228);
  expect((await page.locator('#flex').boundingBox()).width).toBeGreaterThan(300);
});

test('a whole state loads in one call, and what is read can be loaded again', async ({ page }) => {
  const board = await show(
    page,
    '<noughts-board misere level="strong"></noughts-board><noughts-board id="copy"></noughts-board>',
  );
  const { faults, state, copied } = await board.evaluate((element) => {
    const faults = element.load({ mode: 'analyze', board: '3x3x3', moves: '222 111 333', ply: 2, view: 'flat' });
    window.copy.state = JSON.parse(JSON.stringify(element.state));
    return { faults, state: element.state, copied: window.copy.state };
  });
  expect(faults).toEqual([]);
  expect(state).toMatchObject({ moves: '222 111 333', ply: 2, view: 'flat', misere: false, level: 'perfect' });
  expect(copied).toEqual(state);
  await expect(board).toHaveAttribute('board', '3x3x3');
});

test('a damaged state gives its faults and keeps what is sound', async ({ page }) => {
  const board = await show(page, '<noughts-board></noughts-board>');
  const faults = await board.evaluate((element) =>
    element.load({ moves: '22 11 22 13', level: 9, colour: 1, replies: 3 }),
  );
  expect(faults.map(({ attribute }) => attribute)).toEqual(['level', 'moves', 'colour']);
  expect(await board.evaluate((element) => element.moves)).toBe('22 11');
  await expect(board.getByRole('alert')).toHaveCount(0);
});

test('a state given before the script loads is kept', async ({ page }) => {
  const board = await show(page, '<noughts-board></noughts-board>', () => {
    document.querySelector('noughts-board').state = { board: '4x4', moves: '44' };
  });
  await expect(board.locator('[data-cell="15"]')).toHaveAccessibleName(/: X/);
});

test('a change of sides gives nobody a game that they lost', async ({ page }) => {
  const board = await show(page, '<noughts-board computer="x" moves="11 21 12 22 13"></noughts-board>');
  await expect(board.locator('.detail')).toContainText('The computer');
  await board.evaluate((element) => element.setAttribute('computer', 'o'));
  await expect(board.locator('.detail')).toHaveText('3 in a row.');
});

test('a teacher’s own puzzle has no next', async ({ page }) => {
  const board = await show(page, '<noughts-board mode="puzzle"></noughts-board>');
  await board.getByRole('button', { name: 'Next puzzle' }).click();
  await expect(board.locator('.headline')).toContainText('to move and win');
  await board.evaluate((element) => element.setAttribute('position', 'xx./oo./...'));
  await expect(board.getByRole('button', { name: 'Next puzzle' })).toBeHidden();
});

test('a misspelt attribute is reported until it is removed, and a framework’s own are not', async ({ page }) => {
  const board = await show(
    page,
    '<noughts-board postion="x" role="group" label="a" data-mode="b" _ngcontent-c1></noughts-board>',
  );
  await board.evaluate((element) => element.setAttribute('levle', 'casual'));
  await expect(board.getByRole('alert')).toHaveText([/postion.*Did you mean position/, /levle.*Did you mean level/]);
  expect((await heard(page, 'error')).map(({ attribute }) => attribute)).toEqual(['postion', 'levle']);
  await board.evaluate((element) => element.removeAttribute('postion'));
  await expect(board.getByRole('alert')).toHaveCount(1);
});

test('the colours that a site leaves alone go with those that it sets', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const board = await show(page, '<noughts-board style="--noughts-background: white"></noughts-board>');
  const [onLight, onDark] = ['rgb(33, 31, 43)', 'rgb(240, 235, 224)'];
  await expect(board.locator('.headline')).toHaveCSS('color', onLight);
  for (const [style, ink] of [
    ['', onDark],
    ['--noughts-background: transparent', onLight],
    ['--noughts-background: transparent; color: snow', onDark],
    ['--noughts-surface: oklch(0.97 0.02 90)', onLight],
    ['--noughts-background: light-dark(white, black)', onDark],
  ]) {
    await board.evaluate((element, style) => element.setAttribute('style', style), style);
    await expect(board.locator('.headline')).toHaveCSS('color', ink);
  }
});

test('a position that needs O first appears once that is set', async ({ page }) => {
  const board = await show(page, '<noughts-board position="o........"></noughts-board>');
  await expect(board.getByRole('alert')).toContainText('only if O moved first');
  await board.evaluate((element) => element.setAttribute('first', 'o'));
  await expect(board.locator('[data-cell="0"]')).toHaveAccessibleName(/: O/);
});
