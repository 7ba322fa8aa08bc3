import type { ProblemCase } from '../../src/engine/types.js';
import { count, grouped } from '../../src/game/wording.js';

/** A program's output set against the right answers. */
export interface Comparison {
  /** What the program printed for each case, as far as it went. */
  given: string[];
  /** The indexes of the cases that it got wrong or left out. */
  wrong: number[];
  /** Lines beyond the last case. */
  surplus: number;
}

/** Blank lines, spaces and LeetCode's quotes are let pass; letter case is not. Null if there is no output. */
export function compare(cases: readonly ProblemCase[], output: string): Comparison | null {
  const given = output
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (line.startsWith('"') && line.endsWith('"') ? line.slice(1, -1) : line));
  if (given.length === 0 || cases.length === 0) return null;
  const wrong: number[] = [];
  cases.forEach(({ answer }, index) => answer === given[index] || wrong.push(index));
  return { given, wrong, surplus: Math.max(0, given.length - cases.length) };
}

export const agrees = ({ wrong, surplus }: Comparison): boolean => wrong.length === 0 && surplus === 0;

export function describeComparison({ given, wrong, surplus }: Comparison, cases: number): string {
  const verdict =
    wrong.length > 0
      ? `Your output is wrong in ${grouped(wrong.length)} of ${count(cases, 'case')}.`
      : `Your output is right in ${cases === 1 ? 'this case' : `all ${count(cases, 'case')}`}.`;
  if (surplus > 0) return `${verdict} It has ${count(surplus, 'line')} too many.`;
  return given.length < cases ? `${verdict} It stops after ${count(given.length, 'line')}.` : verdict;
}
