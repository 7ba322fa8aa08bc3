/** Needs `npm run build:native`. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildFolder, dist, root } from '../../scripts/paths.js';
import { ensureWebKit } from '../../scripts/setup/browsers.js';
import { serveFolder } from '../support/files.js';
import { launchWebKit } from '../support/webkit.js';

let webkit, site;

test.beforeAll(async () => {
  const programs = ensureWebKit();
  test.skip(!programs, 'WebKitGTK is not installed');
  site = await serveFolder(dist);
  webkit = await launchWebKit(programs);
});

test.afterAll(() => {
  webkit?.close();
  site?.close();
});

test('WebKit plays, and keeps the game over a reload', async () => {
  const shown = () =>
    webkit.evaluate(() => {
      const board = document.querySelector('.game noughts-board');
      return board?.shadowRoot.querySelector('[data-cell]') ? { moves: board.moves, ply: board.ply } : null;
    });
  await webkit.goto(`${site.url}#v=1&mode=play&board=3x3&computer=o&level=perfect`);
  await expect.poll(shown).toEqual({ moves: '', ply: 0 });
  await webkit.click(() => document.querySelector('.game noughts-board').shadowRoot.querySelector('[data-cell="0"]'));
  // The centre is the only reply that holds.
  await expect.poll(shown).toEqual({ moves: '11 22', ply: 2 });
  await webkit.evaluate(() => void (window.isOld = true));
  await webkit.reload();
  await expect.poll(shown).toEqual({ moves: '11 22', ply: 2 });
  expect(await webkit.evaluate(() => 'isOld' in window)).toBe(false);
});

test('WebKit solves 1,000 cubes as the native program does', async () => {
  const cases = readFileSync(join(root, 'bench/positions/3x3x3-mixed.txt'), 'utf8').trimEnd().split('\n');
  const positions = cases.map((line) => line.split(' ')[0]);
  const args = ['solve', '--board', '3x3x3', '--distance', '--json'];
  const native = execFileSync(join(buildFolder('native'), 'noughts'), args, { input: positions.join('\n') });
  const expected = JSON.parse(`[${String(native).trimEnd().replaceAll('\n', ',')}]`);
  expect(expected).toHaveLength(1000);

  await webkit.goto(site.publish('<!doctype html><script src="noughts.js"></script>'));
  const found = await webkit.evaluate(async (positions) => {
    const engine = await window.Noughts.loadEngine();
    const solutions = [];
    for (const position of positions) solutions.push(await engine.solve({ board: '3x3x3', position }));
    return solutions;
  }, positions);
  const essence = ({ result, plies, move, nodes }) => ({ result, plies, move, nodes });
  expect(found.map(essence)).toEqual(expected.map(essence));
});
