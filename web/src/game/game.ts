import type { BoardInfo, Cell, Engine, PositionQuery, Side, State } from '../engine/types.js';

export const opponentOf = (side: Side): Side => (side === 'x' ? 'o' : 'x');

export const hasMarks = (state: State): boolean => /[xo]/.test(state.cells);

/** The result of a finished game, or null while it goes on. */
export function outcomeOf({ status }: State): Side | 'draw' | null {
  return status === 'x-won' ? 'x' : status === 'o-won' ? 'o' : status === 'draw' ? 'draw' : null;
}

/** A start position, the moves played from it, and the point among them that is on the board. Immutable. */
export class Game {
  private constructor(
    private readonly engine: Engine,
    readonly board: BoardInfo,
    readonly misere: boolean,
    /** Who moved first, from the empty board. */
    readonly first: Side,
    /** Includes the moves that were undone. */
    readonly moves: readonly Cell[],
    /** The state before any move, then after each. */
    readonly states: readonly State[],
    readonly ply: number,
  ) {}

  /** Throws if the position cannot be read or cannot arise in play. */
  static begin(engine: Engine, board: BoardInfo, misere = false, position = '', first: Side = 'x'): Game {
    const rules = { board: board.name, misere, first };
    const state = engine.state({ ...rules, position: position.trim() || undefined });
    if (state.status === 'illegal') throw new Error(`this position cannot arise in play: ${state.reason}`);
    return new Game(engine, board, misere, first, [], [state], 0);
  }

  get start(): State {
    return this.states[0];
  }

  get state(): State {
    return this.states[this.ply];
  }

  get lastMove(): Cell | null {
    return this.moves[this.ply - 1] ?? null;
  }

  get atEnd(): boolean {
    return this.ply === this.moves.length;
  }

  /** Whether the last of the moves, undone or not, ends the game. */
  get finished(): boolean {
    return !this.states[this.moves.length].turn;
  }

  /** Equal exactly where the board, the rules and the position are. */
  keyAt(ply = this.ply): string {
    return `${this.board.name} ${this.misere} ${this.first} ${this.states[ply].cells}`;
  }

  query(ply = this.ply): PositionQuery {
    const rules = { board: this.board.name, misere: this.misere, first: this.first };
    return { ...rules, position: this.states[ply].position };
  }

  /** Replaces the undone moves, unless this is the first of them. */
  play(cell: Cell): Game {
    return this.moves[this.ply] === cell ? this.goTo(this.ply + 1) : this.truncated().append(cell);
  }

  /** Throws at the first move that cannot be played. */
  playAll(cells: readonly Cell[]): Game {
    return cells.reduce((game, cell) => game.append(cell), this.truncated());
  }

  goTo(ply: number): Game {
    const clamped = Math.max(0, Math.min(ply, this.moves.length));
    return this.with(this.moves, this.states, clamped);
  }

  /** Without the undone moves. */
  truncated(): Game {
    const { moves, states, ply } = this;
    return this.with(moves.slice(0, ply), states.slice(0, ply + 1), ply);
  }

  startingFrom(position: string, first = this.first): Game {
    return Game.begin(this.engine, this.board, this.misere, position, first);
  }

  private with(moves: readonly Cell[], states: readonly State[], ply: number): Game {
    return new Game(this.engine, this.board, this.misere, this.first, moves, states, ply);
  }

  private append(cell: Cell): Game {
    const { engine, board, moves, states, ply, state } = this;
    if (!state.legal.includes(cell)) {
      const name = Number.isInteger(cell) ? board.cellNames[cell] : undefined;
      const cause = !name ? 'is not on the board' : state.turn ? 'is not empty' : 'comes after the end of the game';
      throw new Error(`move ${ply + 1}: cell ${name ?? cell} ${cause}`);
    }
    const next = engine.state({ ...this.query(), moves: [cell] });
    return this.with([...moves, cell], [...states, next], ply + 1);
  }
}
