import type { Cell, Engine, Side, State } from '../engine/types.js';
import type { Game } from './game.js';
import { messageOf } from './wording.js';

export type Brush = 'x' | 'o' | '#' | '.';

/** All that an open editor holds, as plain data. */
export interface Draft {
  /** What the position field holds. */
  text: string;
  first: Side;
}

/** A position being set up, which need not be possible yet. */
export class Editor {
  brush: Brush = 'x';
  state: State;
  draft: Draft;
  private unreadable: string | null = null;

  constructor(
    private readonly engine: Engine,
    /** What was on the board when the editing began. */
    readonly origin: Game,
    draft?: Draft,
  ) {
    this.state = origin.state;
    this.draft = { text: origin.state.position, first: origin.first };
    if (draft) this.revise(draft);
  }

  /** The game that the draft stands for, which is `origin` itself if nothing has changed. Needs no `fault`. */
  get game(): Game {
    const { origin, state, draft } = this;
    const unchanged = state.cells === origin.state.cells && draft.first === origin.first;
    return unchanged ? origin : origin.startingFrom(state.position, draft.first);
  }

  /** Why the position cannot be used, if it cannot. */
  get fault(): string | null {
    return this.unreadable ?? (this.state.status === 'illegal' ? `Impossible: ${this.state.reason}` : null);
  }

  /** Painting a cell with what it already holds empties it. */
  paint(cell: Cell): void {
    const cells = [...this.state.cells];
    cells[cell] = cells[cell] === this.brush ? '.' : this.brush;
    this.replace(cells.join(''));
  }

  clear(): void {
    this.replace('');
  }

  revise(changes: Partial<Draft>): void {
    const { text, ...reading } = (this.draft = { ...this.draft, ...changes });
    try {
      this.state = this.engine.state({ ...this.origin.query(), ...reading, position: text.trim() || undefined });
      this.unreadable = null;
    } catch (error) {
      this.unreadable = messageOf(error);
    }
  }

  private replace(position: string): void {
    this.revise({ text: position });
    this.draft.text = this.state.position;
  }
}
