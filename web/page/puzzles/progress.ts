import type { Survey } from './lengths.js';

/** What is remembered of the puzzles on one board under one set of rules. */
export interface Progress {
  survey: Survey;
  /** The seeds that were solved, by length. */
  solved: Record<string, number[] | undefined>;
  /** The length being worked on, and how many in a row have been solved at it with no hint or wrong try. */
  length: number;
  streak: number;
  /** The last puzzle that took a hint or a wrong try. */
  slipped: string | null;
}

export interface Attempt {
  seed: number;
  length: number;
}

export const STREAK_TO_STEP_UP = 2;
const FIRST_LENGTH = 2;

const nameOf = ({ seed, length }: Attempt): string => `${length}:${seed}`;
const numbersIn = (value: unknown): number[] =>
  (Array.isArray(value) ? value.filter(Number.isInteger) : []) as number[];
const countOr = (value: unknown, fallback: number): number => numbersIn([value]).find((n) => n >= fallback) ?? fallback;

/** Keeps whatever is sound of a stored value. */
export function readProgress(value: unknown): Progress {
  const { survey, solved, length, streak, slipped } = Object(value) as Partial<Progress>;
  const lists = Object.entries(Object(solved) as object).map(([length, seeds]) => [length, numbersIn(seeds)] as const);
  const found = numbersIn(survey?.found);
  return {
    survey: { found, tried: Array.isArray(survey?.found) ? countOr(survey.tried, found.at(-1) ?? 0) : 0 },
    solved: Object.fromEntries(lists),
    length: length === undefined ? FIRST_LENGTH : countOr(length, 1),
    streak: countOr(streak, 0),
    slipped: typeof slipped === 'string' ? slipped : null,
  };
}

export const isSolved = ({ solved }: Progress, { seed, length }: Attempt): boolean =>
  solved[length]?.includes(seed) ?? false;

export const streakAt = (progress: Progress, length: number): number =>
  length === progress.length ? progress.streak : 0;

export function withSlip(progress: Progress, attempt: Attempt): Progress {
  if (isSolved(progress, attempt)) return progress;
  return { ...progress, length: attempt.length, streak: 0, slipped: nameOf(attempt) };
}

/** Solving a puzzle again counts for nothing. */
export function withSolution(progress: Progress, attempt: Attempt): Progress {
  if (isSolved(progress, attempt)) return progress;
  const { seed, length } = attempt;
  const solved = { ...progress.solved, [length]: [...(progress.solved[length] ?? []), seed] };
  const streak = progress.slipped === nameOf(attempt) ? 0 : streakAt(progress, length) + 1;
  return { ...progress, solved, length, streak };
}

/** The length that follows a puzzle of `length`. */
export function nextLength(progress: Progress, length: number): number {
  const longer = progress.survey.found.find((each) => each > length);
  return streakAt(progress, length) >= STREAK_TO_STEP_UP ? (longer ?? length) : length;
}

/** The length to begin a board with: the one last worked on, if the board may have it. */
export function startingLength(progress: Progress): number {
  const { found, tried } = progress.survey;
  const length = nextLength(progress, progress.length);
  return length > tried || found.includes(length) ? length : (found.findLast((each) => each < length) ?? 1);
}
