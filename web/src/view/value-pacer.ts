import type { ReactiveControllerHost } from 'lit';
import type { CellValue, Scene, SceneCell } from './scene.js';

/** A board of up to this many cells is drawn all at once. */
const MOST_CELLS_AT_ONCE = 27;
/** Laying out a value's text is the dearest part of a frame. */
const VALUES_IN_A_FRAME = 16;

/** Spreads a large board's new values over a few frames, so that no task is long. */
export class ValuePacer {
  private drawn: (CellValue | undefined)[] = [];
  private position = '';
  private allowance = VALUES_IN_A_FRAME;
  private refillDue = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** A new board is enough work for its first frame. */
  restart(): void {
    this.drawn = [];
    this.allowance = 0;
  }

  /** Until its turn comes a cell keeps its last value, unless that was for another position. */
  cellsToDraw({ state, cells }: Scene): SceneCell[] {
    if (cells.length <= MOST_CELLS_AT_ONCE) return cells;
    const samePosition = state.position + state.turn === this.position;
    this.position = state.position + state.turn;
    this.drawn = cells.map(({ value }, cell) => {
      const drawn = this.drawn[cell];
      if (!value || JSON.stringify(value) === JSON.stringify(drawn)) return value;
      this.refillSoon();
      return this.allowance-- > 0 ? value : samePosition ? drawn : undefined;
    });
    return cells.map((shown, cell) => ({ ...shown, value: this.drawn[cell] }));
  }

  private refillSoon(): void {
    if (this.refillDue) return;
    this.refillDue = true;
    requestAnimationFrame(() =>
      setTimeout(() => {
        const behind = this.allowance < 0;
        this.allowance = VALUES_IN_A_FRAME;
        this.refillDue = false;
        if (behind) this.host.requestUpdate();
      }),
    );
  }
}
