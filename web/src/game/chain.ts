import type { Analysis, Cell, Side } from '../engine/types.js';
import { type Game, opponentOf } from './game.js';

export interface ChainStep {
  cell: Cell;
  side: Side;
  /** The lines that the winner threatens to complete by this move. */
  threats: Cell[][];
  /** A reply of the loser's that meets no threat, and so is only one of its choices. */
  free: boolean;
}

/** A winning line, up to the move whose threats cannot all be met. */
export interface Chain {
  winner: Side;
  steps: ChainStep[];
  /** The cells of those last threats. */
  ends: Cell[];
}

/** The threats that the chain's move on `cell` makes, or that it meets. */
export function threatsAt({ winner, steps, ends }: Chain, cell: Cell): Cell[][] {
  const index = ends.includes(cell) ? steps.length - 1 : steps.findIndex((step) => step.cell === cell);
  const threat = steps[index]?.side === winner ? steps[index] : steps[index - 1];
  return threat?.threats.filter((cells) => cells.includes(cell)) ?? [];
}

/** Null where the best line has no such move, or does not reach it yet. */
export function chainOf({ board, misere, state }: Game, analysis: Analysis | null): Chain | null {
  const winner = analysis?.result;
  if (!analysis || misere || (winner !== 'x' && winner !== 'o')) return null;
  // Asking the engine about each position of a long line would hold up a frame.
  const marks = [...state.cells];
  const steps: ChainStep[] = [];
  let side = state.turn;
  let ends = state.tactics[winner].threats;
  for (const cell of analysis.line) {
    if (!side || (side === winner && ends.includes(cell))) break;
    marks[cell] = side;
    const threats = board.lines.filter((cells) => {
      if (!cells.includes(cell)) return false;
      const missing = cells.filter((each) => marks[each] !== winner);
      return missing.length === 1 && marks[missing[0]] === '.';
    });
    steps.push({ cell, side, threats, free: side !== winner && !ends.includes(cell) });
    ends = [...new Set(ends.concat(...threats))].filter((each) => marks[each] === '.').sort((a, b) => a - b);
    if (side === winner && ends.length > 1) return { winner, steps, ends };
    side = opponentOf(side);
  }
  return null;
}
