import type { Cell, State } from '../engine/types.js';

/**
 * The state after a move that the judge has found not to end the game. Most such states are never drawn, so `ask`
 * is called only if their lines or tactics are read.
 */
export function passingState(before: State, cell: Cell, ask: () => State): State {
  const marked = (text: string, index = 0) => text.replace(/[^/]/g, (mark) => (index++ === cell ? before.turn! : mark));
  const turn = before.turn === 'x' ? 'o' : 'x';
  return {
    status: `${turn}-to-move`,
    reason: null,
    position: marked(before.position),
    cells: marked(before.cells),
    turn,
    legal: before.legal.filter((each) => each !== cell),
    winningLines: [],
    first: before.first,
    possibleIfFirst: null,
    convention: null,
    get liveLines() {
      return ask().liveLines;
    },
    get tactics() {
      return ask().tactics;
    },
  };
}
