import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { grouped } from '../../src/game/wording.js';
import type { Engine, ProblemRun } from '../../src/engine/types.js';
import { icon } from '../../src/view/icons.js';
import { controlStyles } from '../../src/view/styles/index.js';
import styles from './case-list.css?inline';
import type { Comparison } from './comparison.js';
import { renderThumbnail } from './thumbnail.js';

/** As in case-list.css. */
const ROW_HEIGHT = 52;
const ROWS_IN_VIEW = 9;
const SPARE_ROWS = 8;
const LONGEST_SHOWN_ANSWER = 40;
const SIDES: Record<string, string> = { A: 'x', X: 'x', Ada: 'x', B: 'o', O: 'o', Vinit: 'o' };

/** The cases of a run. Only the rows near the view exist, so the length of the list costs nothing. */
export class CaseList extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  @property({ attribute: false }) engine!: Engine;
  @property({ attribute: false }) run!: ProblemRun;
  @property({ attribute: false }) comparison: Comparison | null = null;
  @state() private showAll = false;
  @state() private topRow = 0;
  @query('.scroller') private scroller!: HTMLElement;

  /** The indexes of the cases listed, or null for all. */
  private get chosen(): number[] | null {
    return this.comparison?.wrong.length && !this.showAll ? this.comparison.wrong : null;
  }

  protected override firstUpdated(): void {
    // A browser may forget the scroll position of a hidden element, and say nothing.
    new ResizeObserver(() => this.scroller.clientHeight > 0 && this.onScroll()).observe(this.scroller);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!this.hasUpdated || !(changes.has('run') || changes.has('comparison') || changes.has('showAll'))) return;
    this.topRow = this.scroller.scrollTop = 0;
  }

  protected override render(): TemplateResult {
    const { chosen } = this;
    const total = chosen?.length ?? this.run.cases.length;
    const first = Math.max(0, this.topRow - SPARE_ROWS);
    const length = Math.min(total, this.topRow + ROWS_IN_VIEW + SPARE_ROWS) - first;
    const rows = Array.from({ length }, (_, offset) => first + offset);
    const renderRow = (row: number) =>
      html`<li aria-posinset=${row + 1} aria-setsize=${total} style="top: ${row * ROW_HEIGHT}px">
        ${guard([this.run, this.comparison, chosen], () => this.renderCase(chosen?.[row] ?? row))}
      </li>`;
    return html`
      <header class="row">
        <h3 class="label" id="title">Cases</h3>
        ${this.renderFilter()}
        ${
          this.run.cases.length > ROWS_IN_VIEW
            ? html`<input
                class="field"
                inputmode="numeric"
                aria-label="Go to case"
                placeholder="Go to…"
                @input=${this.onGoTo}
              />`
            : nothing
        }
      </header>
      <div class="scroller" @scroll=${this.onScroll}>
        <ol
          aria-labelledby="title"
          style="height: ${total * ROW_HEIGHT}px; --digits: ${String(this.run.cases.length).length}"
        >
          ${repeat(rows, (row) => row, renderRow)}
        </ol>
      </div>
    `;
  }

  private renderFilter(): TemplateResult | typeof nothing {
    if (!this.comparison?.wrong.length) return nothing;
    const choice = (showAll: boolean, text: string) =>
      html`<button aria-pressed=${showAll === this.showAll} @click=${() => (this.showAll = showAll)}>${text}</button>`;
    return html`<div class="segmented" role="group" aria-label="Cases to list">
      ${choice(false, 'Wrong')}${choice(true, 'All')}
    </div>`;
  }

  private renderCase(index: number): TemplateResult {
    const { board, cases } = this.run;
    const { answer, line, position, moves, warning } = cases[index];
    const open = () =>
      this.dispatchEvent(
        new CustomEvent('noughts-open-case', { bubbles: true, composed: true, detail: { board, position, moves } }),
      );
    const given = this.comparison?.given[index];
    const remark =
      this.comparison && given !== answer
        ? html`<span class="wrong"
            >${given === undefined ? 'Yours is missing' : `Yours: ${given.slice(0, LONGEST_SHOWN_ANSWER)}`}</span
          >`
        : warning
          ? html`<span class="warning" title=${warning}>Goes on after move ${moves.length}</span>`
          : html`<span>line ${grouped(line)}</span>`;
    return html`<button @click=${open}>
      <span class="number mono"><span class="sr-only">Open case </span>${index + 1}</span>
      ${renderThumbnail(this.engine.board(board), this.engine.state({ board, position, moves }))}
      <span class="verdict"><b class=${SIDES[answer] ?? ''}>${answer}</b> ${remark}</span>
      ${icon('forward')}
    </button>`;
  }

  private onScroll(): void {
    this.topRow = Math.floor(this.scroller.scrollTop / ROW_HEIGHT);
  }

  private async onGoTo({ target }: Event): Promise<void> {
    const number = Number((target as HTMLInputElement).value.replaceAll(',', ''));
    if (!Number.isInteger(number) || number < 1) return;
    this.showAll ||= this.chosen !== null;
    await this.updateComplete;
    this.scroller.scrollTop = (number - 1) * ROW_HEIGHT;
  }
}

customElements.define('noughts-case-list', CaseList);
