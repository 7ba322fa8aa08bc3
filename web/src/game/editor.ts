import type { Cell, Engine, State } from '../engine/types.js';
import type { Game } from './game.js';
import { messageOf } from './wording.js';

export type Brush = 'x' | 'o' | '#' | '.';

/** A position being set up, which need not be possible yet. */
export class Editor {
  brush: Brush = 'x';
  state: State;
  /** What the position field holds. */
  text: string;
  private unreadable: string | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly game: Game,
  ) {
    this.state = game.state;
    this.text = game.state.position;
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

  type(text: string): void {
    this.text = text;
    try {
      this.state = this.engine.state({ ...this.game.query(), position: text.trim() || undefined });
      this.unreadable = null;
    } catch (error) {
      this.unreadable = messageOf(error);
    }
  }

  private replace(position: string): void {
    this.type(position);
    this.text = this.state.position;
  }
}
