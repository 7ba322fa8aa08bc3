import type { Analysis, Cell, Side } from '../engine/types.js';
import type { Game } from './game.js';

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
export function chainOf(game: Game, analysis: Analysis | null): Chain | null {
  const winner = analysis?.result;
  if (!analysis || game.misere || (winner !== 'x' && winner !== 'o')) return null;
  const { states } = game.playAll(analysis.line);
  const steps: ChainStep[] = [];
  for (const [index, cell] of analysis.line.entries()) {
    const [before, after] = states.slice(game.ply + index);
    if (!before.turn || !after.turn) break;
    const side = before.turn;
    const threats = after.liveLines
      .filter((line) => line.side === winner && line.missing.length === 1 && line.cells.includes(cell))
      .map(({ cells }) => cells);
    steps.push({ cell, side, threats, free: side !== winner && !before.tactics[winner].threats.includes(cell) });
    const ends = after.tactics[winner].threats;
    if (side === winner && ends.length > 1) return { winner, steps, ends };
  }
  return null;
}
