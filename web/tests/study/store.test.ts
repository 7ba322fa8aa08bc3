import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkGame, parseGame, readArchive, writeArchive } from '../../page/games/format.js';
import { GameStore } from '../../page/games/store.js';
import { lineThrough, withLine } from '../../src/game/lines.js';
import { examplesIn } from '../support/docs.js';

const FRIENDS = { x: 'person', o: 'person' };

class MemoryStorage {
  items = new Map();
  full = false;
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    if (this.full) throw new DOMException('full', 'QuotaExceededError');
    this.items.set(key, text);
  }
}

const gameOf = (...lines) => ({ board: '3x3', misere: false, first: 'x', position: '.../.../...', lines });
const linesIn = (store) => store.list().games.map(({ game }) => game.lines.map((line) => line.join('')).join(' '));

function play(store, moves, from = 0) {
  const upTo = (ply) => (ply === 0 ? gameOf() : gameOf(moves.slice(0, ply)));
  for (let ply = from; ply < moves.length; ply++) store.record(upTo(ply), upTo(ply + 1), FRIENDS);
}

function twoTabs() {
  const storage = new MemoryStorage();
  return { storage, one: new GameStore(() => storage), other: new GameStore(() => storage) };
}

describe('saving', () => {
  test('a game is one entry as it grows, across a reload too, and the next game is another', () => {
    const { one, other } = twoTabs();
    play(one, [4, 0]);
    play(other, [4, 0, 8], 2);
    expect(linesIn(one)).toEqual(['408']);
    play(one, [4, 0, 1]);
    expect(linesIn(one).sort()).toEqual(['401', '408']);
  });

  test('two tabs that play on differently leave two games', () => {
    const { one, other } = twoTabs();
    play(one, [4, 0]);
    play(other, [4, 0, 8], 2);
    play(one, [4, 0, 1, 7], 2);
    expect(linesIn(one).sort()).toEqual(['4017', '408']);
  });

  test('variations from two tabs meet in one game, which keeps its players', () => {
    const { one, other } = twoTabs();
    play(one, [4, 0]);
    one.record(gameOf([4, 0]), gameOf([4, 0], [4, 1]), null);
    other.record(gameOf([4, 0]), gameOf([4, 0], [2]), null);
    expect(linesIn(one)).toEqual(['40 2 41']);
    one.record(gameOf([4, 0], [4, 1]), gameOf([4, 0]), null);
    expect(linesIn(one)).toEqual(['40 2']);
    expect(one.list().games[0].game.players).toEqual(FRIENDS);
  });

  test('moves made in analysis are not credited to the players', () => {
    const { one } = twoTabs();
    play(one, [4, 0]);
    one.record(gameOf([4, 0]), gameOf([4, 0, 8]), null);
    const games = one.list().games.map(({ game }) => [game.lines[0].length, game.players]);
    expect(games.sort()).toEqual([
      [2, FRIENDS],
      [3, null],
    ]);
  });

  test('however two tabs take turns, every line that either played is kept', () => {
    const step = fc.record({ tab: fc.nat(1), back: fc.nat(2), cell: fc.nat(2) });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
        const { one, other } = twoTabs();
        const tabs = [one, other].map((store) => ({ store, lines: [], path: [] }));
        for (const { tab: index, back, cell } of steps) {
          const tab = tabs[index];
          const before = gameOf(...tab.lines);
          tab.path = [...tab.path.slice(0, Math.max(0, tab.path.length - back)), cell];
          tab.lines = withLine(tab.lines, tab.path);
          tab.store.record(before, gameOf(...tab.lines), FRIENDS);
        }
        const kept = one.list().games.flatMap(({ game }) => game.lines);
        for (const line of tabs.flatMap(({ lines }) => lines)) expect(lineThrough(kept, line)).toBeDefined();
      }),
    );
  });
});

describe('a store in trouble', () => {
  test('says that it is full, and keeps what it had', () => {
    const { storage, one } = twoTabs();
    play(one, [4, 0]);
    storage.full = true;
    expect(() => play(one, [4, 0, 8], 2)).toThrow('no room');
    expect(linesIn(one)).toEqual(['40']);
  });

  test('says that it is blocked', () => {
    const store = new GameStore(() => null);
    expect(store.isEmpty).toBe(true);
    expect(() => store.list()).toThrow('not saved');
  });

  test('names each damaged game, leaves it alone, and lists the rest', () => {
    const { storage, one } = twoTabs();
    play(one, [4]);
    const sound = one.list().games[0].game;
    const damage = {
      cut: '{"version":1,"bo',
      newer: '{"version":2}',
      odd: JSON.stringify({ ...sound, lines: [[-1]] }),
    };
    for (const [id, text] of Object.entries(damage)) storage.setItem(`noughts.game.${id}`, text);
    play(one, [4, 0], 1);
    expect(linesIn(one)).toEqual(['40']);
    expect(one.list().damaged).toEqual([
      { id: 'cut', text: damage.cut, fault: 'its text is damaged' },
      { id: 'newer', text: damage.newer, fault: 'it was saved by a newer version of Noughts' },
      { id: 'odd', text: damage.odd, fault: 'its "lines" is missing or damaged' },
    ]);
  });
});

test('a deleted game can be brought back', () => {
  const { one } = twoTabs();
  play(one, [4, 0]);
  const before = one.list();
  const bringBack = one.delete(before.games[0].id);
  expect(one.isEmpty).toBe(true);
  bringBack();
  expect(one.list()).toEqual(before);
});

test('an archive carries games to another device, once', () => {
  const [here, there] = [twoTabs().one, twoTabs().one];
  play(here, [4, 0]);
  play(here, [1]);
  const archive = writeArchive(here.list().games.map(({ game }) => game));
  const take = () => readArchive(archive).map(checkGame).map(there.adder());
  expect([take(), take()]).toEqual([
    [true, true],
    [false, false],
  ]);
  expect(linesIn(there).sort()).toEqual(['1', '40']);
  expect(() => readArchive(archive.slice(0, -9))).toThrow('cut short');
  expect(readArchive('22 11')).toBeNull();
});

test('a game is stored just as the docs describe', () => {
  const documented = parseGame(examplesIn('saved-games.md', 'json')[0]);
  const { one } = twoTabs();
  one.record(gameOf(), gameOf(...documented.lines), documented.players);
  expect(one.list().games[0].game).toEqual({ ...documented, updated: expect.any(String) });
});
