import type { Problem } from '../../src/engine/types.js';

export interface Format {
  name: string;
  /** What the input is, for the middle of a sentence. */
  reading: string;
  task: string;
  /** How to take the output, where that is not plain. */
  note?: string;
  /** Input and output in one line. */
  glimpse: string;
  example: string;
  /** The kinds of tricky case, by the names that the engine knows. */
  tricky: Record<string, string>;
}

const TRICKY_GAMES = { 'last-move': 'Won on the last move', 'two-lines': 'Two lines at once' };
const cubes = (...cases: string[]): string =>
  `${cases.length}\n${cases.map((cube) => `\n${cube.replaceAll('/', '\n')}\n`).join('')}`;

export const FORMATS: Record<Problem, Format> = {
  judge: {
    name: 'Judge',
    reading: 'move lists counted from 0',
    task: 'LeetCode 1275. Who won each game: A, B, Draw or Pending?',
    glimpse: '[[0,0],[2,0],[1,1]] → Pending',
    example: [
      '[[0,0],[2,0],[1,1],[2,1],[2,2]]',
      '[[1,1],[0,1],[2,0],[0,2],[2,1],[0,0]]',
      '[[1,1],[0,0],[0,2],[2,0],[1,0],[1,2],[0,1],[2,1],[2,2]]',
      '[[0,0],[1,1]]\n',
    ].join('\n'),
    tricky: TRICKY_GAMES,
  },
  referee: {
    name: 'Referee',
    reading: 'one game counted from 1',
    task: 'Follow one game as it is typed, and call it: X, O or T.',
    glimpse: '11 12 21 22 31 → X',
    example: '2 2\n1 2\n1 1\n3 3\n3 1\n2 1\n1 3\n',
    tricky: TRICKY_GAMES,
  },
  ada: {
    name: 'ADAQUBIC',
    reading: '3x3x3 cubes',
    task: 'From SPOJ. Who wins each 3x3x3 cube with best play: Ada or Vinit?',
    glimpse: 'nine rows like x.o → Ada',
    example: cubes(
      'x../.../..o/.../.x./.../o../.../...',
      '.../.x./.../.../.../.../.../.../...',
      'o../..x/.../.x./o../..x/.../.o./x..',
    ),
    tricky: { 'centre-loses': 'The centre’s owner loses', longest: 'The longest wins' },
  },
  move: {
    name: 'Best move',
    reading: 'positions',
    task: 'Is your bot unbeatable? Copy the positions, and paste its move for each.',
    note: 'Each line of output has every move that keeps the result, and any one of them is right.',
    glimpse: 'x../.../... → 22',
    example: 'x../.../...\nx../.o./..x\nxx./oo./...\n.x./.o./x..\nxo./.../...\n',
    tricky: {},
  },
};

export const PROBLEMS = Object.keys(FORMATS) as Problem[];
