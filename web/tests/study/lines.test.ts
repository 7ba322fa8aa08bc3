import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesAfter, promoted, pruned, startsWith, withLine } from '../../src/game/lines.js';

const line = fc.array(fc.nat(2), { maxLength: 5 });
const path = fc.array(fc.nat(2), { minLength: 1, maxLength: 4 });
const treeOf = (added) => added.reduce(withLine, []);
const tree = fc.array(line, { maxLength: 8 }).map(treeOf);

/** Every node of a tree, as the text of its path. */
const nodesOf = (lines) => new Set(lines.flatMap((line) => line.map((_, ply) => line.slice(0, ply + 1).join(''))));

function expectOnlyLeaves(lines) {
  for (const [i, line] of lines.entries()) {
    expect(lines.filter((other, j) => i !== j && startsWith(other, line))).toEqual([]);
  }
}

test('a tree holds exactly the moves that were tried, and the first line tried stays the main one', () => {
  fc.assert(
    fc.property(path, fc.array(line), (first, rest) => {
      const lines = treeOf([first, ...rest]);
      expect(nodesOf(lines)).toEqual(nodesOf([first, ...rest]));
      expect(startsWith(lines[0], first)).toBe(true);
      expectOnlyLeaves(lines);
    }),
  );
});

test('pruning removes one branch and nothing else', () => {
  fc.assert(
    fc.property(tree, path, (lines, cut) => {
      const left = pruned(lines, cut);
      expect(nodesOf(left)).toEqual(new Set([...nodesOf(lines)].filter((node) => !node.startsWith(cut.join('')))));
      expectOnlyLeaves(left);
    }),
  );
});

test('promoting loses nothing, and puts the path first at every fork', () => {
  fc.assert(
    fc.property(tree, path, (others, chosen) => {
      const lines = withLine(others, chosen);
      const after = promoted(lines, chosen);
      expect(nodesOf(after)).toEqual(nodesOf(lines));
      chosen.forEach((cell, ply) => expect(movesAfter(after, chosen.slice(0, ply))[0]).toBe(cell));
    }),
  );
});

test('a main line that is cut short stays the main line', () => {
  expect(pruned([[0, 1, 2], [4]], [0, 1])).toEqual([[0], [4]]);
});
