import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Engine, GenerateOptions, Problem } from '../../src/engine/types.js';
import { messageOf } from '../../src/game/wording.js';
import { controlStyles } from '../../src/view/styles/index.js';
import { FORMATS, PROBLEMS } from './formats.js';
import styles from './generator.css?inline';

const MOST_CASES = 250_000;
const MOST_MARKS = 64;

/** The command that prints the same cases. */
function commandFor({ problem, count, seed, board, minMarks, maxMarks, tricky }: GenerateOptions): string {
  const flags = { for: problem, count, seed, board, 'min-marks': minMarks, 'max-marks': maxMarks, tricky };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return `noughts generate ${given.map(([name, value]) => `--${name} ${value}`).join(' ')}`;
}

/** A form for seeded test data. Fires `generated` with the text. */
export class Generator extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  @property({ attribute: false }) engine?: Engine;
  /** For games. Empty is the default board. */
  @property() board = '';
  @state() private problem: Problem = 'ada';
  @state() private working: AbortController | null = null;
  @state() private command = '';
  @state() private fault = '';

  /** Drops the data being made, so that it cannot replace newer input. */
  cancel(): void {
    this.working?.abort();
    this.working = null;
    this.command = '';
  }

  protected override render(): TemplateResult {
    const oneGame = this.problem === 'referee';
    const kinds = Object.entries({ '': 'Random', mixed: 'Tricky, all kinds', ...FORMATS[this.problem].tricky });
    const onProblem = ({ target }: Event) => (this.problem = (target as HTMLSelectElement).value as Problem);
    return html`
      <h3 class="label">Test data</h3>
      <form @submit=${this.onSubmit}>
        <label class="wide">
          Problem
          <select class="field" @change=${onProblem}>
            ${PROBLEMS.map((name) => html`<option value=${name} ?selected=${name === this.problem}>${FORMATS[name].name}</option>`)}
          </select>
        </label>
        <label class="wide">
          Kind
          ${keyed(
            this.problem,
            html`<select class="field" name="tricky">
              ${kinds.map(([kind, text]) => html`<option value=${kind}>${text}</option>`)}
            </select>`,
          )}
        </label>
        <label>
          Cases
          ${
            oneGame
              ? html`<input class="field" value="1" disabled />`
              : html`<input class="field" type="number" name="count" value="100" min="1" max=${MOST_CASES} required />`
          }
        </label>
        <label>Seed <input class="field" type="number" name="seed" value="1" min="0" required /></label>
        <label
          >Min. marks <input class="field" type="number" name="minMarks" min="0" max=${MOST_MARKS} placeholder="Any"
        /></label>
        <label
          >Max. marks <input class="field" type="number" name="maxMarks" min="0" max=${MOST_MARKS} placeholder="Any"
        /></label>
        <div class="go">
          <button class="button primary" ?disabled=${!this.engine}>${this.working ? 'Cancel' : 'Generate'}</button>
          <p class="note">
            ${
              this.command
                ? html`<code class="mono">${this.command}</code>`
                : this.working
                  ? 'Making the cases…'
                  : 'Replaces the input. The same seed always gives the same cases.'
            }
          </p>
        </div>
      </form>
      ${this.fault ? html`<p class="alert" role="alert">${this.fault}</p>` : nothing}
    `;
  }

  private async onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (this.working || !this.engine) return this.cancel();
    const options = this.optionsFrom(new FormData(event.target as HTMLFormElement));
    const { signal } = (this.working = new AbortController());
    this.fault = this.command = '';
    try {
      const { input } = await this.engine.generate({ ...options, signal });
      if (signal.aborted) return;
      this.dispatchEvent(new CustomEvent('generated', { detail: input }));
      this.command = commandFor(options);
    } catch (error) {
      if (signal.aborted) return;
      this.fault = messageOf(error);
    }
    this.working = null;
  }

  private optionsFrom(form: FormData): GenerateOptions {
    const text = (name: string) => (form.get(name) as string | null) || undefined;
    const number = (name: string) => (text(name) === undefined ? undefined : Number(text(name)));
    return {
      problem: this.problem,
      count: number('count') ?? 1,
      seed: number('seed') ?? 1,
      board: (this.problem !== 'ada' && this.board) || undefined,
      minMarks: number('minMarks'),
      maxMarks: number('maxMarks'),
      tricky: text('tricky'),
    };
  }
}

customElements.define('noughts-generator', Generator);
