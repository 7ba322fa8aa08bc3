import type { Level, Side } from '../engine/types.js';

export const MODES = ['play', 'analyze', 'puzzle', 'view'] as const;
export const COMPUTERS = ['none', 'x', 'o'] as const;
export const LEVELS = ['beginner', 'casual', 'strong', 'perfect'] as const satisfies Level[];
export const PUZZLE_GOALS = ['win', 'draw'] as const;

export type PuzzleGoal = (typeof PUZZLE_GOALS)[number];
export type Mode = (typeof MODES)[number];

export interface Settings {
  mode: Mode;
  /** Plays only in `play` mode. */
  computer: Side | 'none';
  level: Level;
  puzzleSeed: number;
  /** The winner's moves. */
  puzzleLength: number;
  /** What the solver must do in a position that was given, not generated. */
  puzzleGoal: PuzzleGoal;
}

export const DEFAULT_SETTINGS: Settings = {
  mode: 'play',
  computer: 'none',
  level: 'perfect',
  puzzleSeed: 1,
  puzzleLength: 2,
  puzzleGoal: 'win',
};

export const MAX_PUZZLE_SEED = 2 ** 32 - 1;
export const MAX_PUZZLE_LENGTH = 32;
