import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { InputError } from '../../src/engine/errors.js';
import type { Engine, InputFault, Problem, ProblemRun } from '../../src/engine/types.js';
import { count, messageOf } from '../../src/game/wording.js';
import { controlStyles } from '../../src/view/styles/index.js';
import { save } from '../save.js';
import './case-list.js';
import { agrees, compare, type Comparison, describeComparison } from './comparison.js';
import { readTextFile } from './files.js';
import { FORMATS, PROBLEMS } from './formats.js';
import './generator.js';
import type { Generator } from './generator.js';
import { renderGuide } from './guide.js';
import styles from './problems.css?inline';
import './text-box.js';
import type { TextBox } from './text-box.js';

const TYPING_PAUSE_MS = 250;
const COPIED_MS = 2000;

type Edit = CustomEvent<{ atOnce: boolean }>;

/** Answers pasted input for the three problems, and checks a program's output against the answers. */
export class ProblemsView extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  @property({ attribute: false }) engine?: Engine;
  /** Detected if none is chosen. */
  @state() private problem?: Problem;
  @state() private board = '';
  @state() private run: ProblemRun | null = null;
  @state() private fault: InputFault | null = null;
  @state() private comparison: Comparison | null = null;
  /** Set while what is shown belongs to older input. */
  @state() private working: AbortController | null = null;
  @state() private copied = false;
  @query('#input') private input!: TextBox;
  @query('#output') private output!: TextBox;
  @query('#yours') private yours!: TextBox;
  @query('noughts-generator') private generator!: Generator;
  /** The file that the input came from, until it is edited. */
  private bytes: Uint8Array | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('drop', this.onDrop, { capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('drop', this.onDrop, { capture: true });
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has('engine') && this.input.text) void this.answer();
  }

  protected override render(): TemplateResult {
    const { run, working } = this;
    return html`
      <div class="layout">
        <header>
          <h2>Check your program</h2>
          <p>Exact answers to three programming problems, and the cases where yours differ.</p>
        </header>
        ${this.renderInput()}
        <div class="answering" aria-busy=${working !== null}>
          ${this.renderOutput()} ${this.hasInput ? nothing : renderGuide((problem) => this.showExample(problem))}
          ${
            run?.cases.length
              ? html`<noughts-case-list
                  class="card"
                  ?inert=${working !== null}
                  .engine=${this.engine}
                  .run=${run}
                  .comparison=${this.comparison}
                ></noughts-case-list>`
              : nothing
          }
        </div>
        <noughts-generator
          class="card"
          .engine=${this.engine}
          .board=${this.board}
          @generated=${({ detail }: CustomEvent<string>) => this.replaceInput(detail)}
        ></noughts-generator>
      </div>
    `;
  }

  private get hasInput(): boolean {
    return this.run !== null || this.fault !== null;
  }

  private renderInput(): TemplateResult {
    const { hasInput } = this;
    const choice = (problem: Problem | undefined) =>
      html`<button aria-pressed=${problem === this.problem} @click=${() => this.chooseFormat(problem)}>
        ${problem ? FORMATS[problem].name : 'Detect'}
      </button>`;
    return html`<section class="card" aria-labelledby="input-title">
      <div class="bar">
        <h3 class="label" id="input-title">Input</h3>
        <label class="button quiet"
          >Open…<input type="file" class="sr-only" aria-label="Open an input file" @change=${this.onChoose}
        /></label>
        <button
          class="button quiet"
          aria-label="Download input"
          ?disabled=${!hasInput}
          @click=${() => save('input.txt', this.input.text)}
        >
          Download
        </button>
        <button class="button quiet" ?disabled=${!hasInput} @click=${() => this.replaceInput('')}>Clear</button>
      </div>
      <div class="segmented" role="group" aria-label="Format">${[undefined, ...PROBLEMS].map(choice)}</div>
      <noughts-text-box
        id="input"
        label="Problem input"
        placeholder="Paste the input here, or drop a file."
        .faultLine=${this.working ? null : (this.fault?.line ?? null)}
        @edit=${this.onEdit}
      ></noughts-text-box>
      ${this.renderFault()}

      <label class="note board">
        Board
        <input
          class="field"
          placeholder="3x3"
          spellcheck="false"
          autocapitalize="off"
          .value=${this.board}
          @input=${this.onBoard}
        />
        <span>for Judge and Referee</span></label
      >
    </section>`;
  }

  private renderFault(): TemplateResult | typeof nothing {
    if (!this.fault) return nothing;
    const { message, line } = this.fault;
    return html`<p class="alert" role="alert">
      ${message}
      ${line === null ? nothing : html`<button class="link" @click=${() => this.input.reveal(line, true)}>Go to line ${line}</button>`}
    </p>`;
  }

  private renderOutput(): TemplateResult {
    const { run, comparison } = this;
    const unready = !run?.output || this.working !== null;
    return html`<section class="card" aria-label="Answers">
      <div class="outputs">
        <div class="bar">
          <h3 class="label">Output</h3>
          <button
            class="button quiet"
            aria-label="${this.copied ? 'Copied' : 'Copy'} output"
            ?disabled=${unready}
            @click=${this.copy}
          >
            ${this.copied ? 'Copied' : 'Copy'}
          </button>
          <button
            class="button quiet"
            aria-label="Download output"
            ?disabled=${unready}
            @click=${() => save('output.txt', this.output.text)}
          >
            Download
          </button>
        </div>
        <noughts-text-box id="output" label="Exact output" readonly></noughts-text-box>
        <div class="bar"><h3 class="label">Your output</h3></div>
        <noughts-text-box
          id="yours"
          label="Your output"
          placeholder="Paste what your program printed."
          @edit=${this.compare}
        ></noughts-text-box>
      </div>
      <div role="status">
        <p class="reading">${this.describeRun()}</p>
        ${
          run && comparison
            ? html`<p class="outcome ${agrees(comparison) ? 'good' : 'bad'}">
                ${describeComparison(comparison, run.cases.length)}
              </p>`
            : nothing
        }
      </div>
    </section>`;
  }

  private describeRun(): TemplateResult | string {
    if (!this.run) return this.working ? 'Working…' : 'The answers appear as soon as there is input.';
    const { problem, board, cases, error } = this.run;
    const { name, reading } = FORMATS[problem];
    const where = problem === 'ada' || board === '3x3' ? '' : `, on ${board}`;
    return html`<b>Read as ${name}</b> (${reading}${where}): ${count(cases.length, 'case')}
      answered${error ? ' before the error' : ''}.`;
  }

  private onEdit({ detail }: Edit): void {
    this.bytes = null;
    this.generator.cancel();
    void this.answer(detail.atOnce ? 0 : TYPING_PAUSE_MS);
  }

  private onBoard({ target }: Event): void {
    this.board = (target as HTMLInputElement).value;
    this.generator.cancel();
    void this.answer(TYPING_PAUSE_MS);
  }

  /** While the view shows, a file may be dropped anywhere on the page. */
  private readonly onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || this.hidden) return;
    event.preventDefault();
    void this.load(file, event.composedPath().includes(this.yours) ? this.yours : this.input);
  };

  private onChoose({ target }: Event): void {
    const chooser = target as HTMLInputElement;
    const file = chooser.files?.[0];
    if (file) void this.load(file, this.input);
    // So that the same file, once mended, can be chosen again.
    chooser.value = '';
  }

  private chooseFormat(problem: Problem | undefined): void {
    this.problem = problem;
    void this.answer();
  }

  private showExample(problem: Problem): void {
    this.board = '';
    this.replaceInput(FORMATS[problem].example);
  }

  private async load(file: File, box: TextBox): Promise<void> {
    try {
      const { bytes, text } = await readTextFile(file);
      if (box === this.input) return this.replaceInput(text, bytes);
      box.text = text;
      this.compare();
    } catch (error) {
      this.fault = new InputError(`${file.name} could not be read. ${messageOf(error)}`);
    }
  }

  private replaceInput(text: string, bytes: Uint8Array | null = null): void {
    this.generator.cancel();
    this.input.text = text;
    this.bytes = bytes;
    this.problem = undefined;
    void this.input.reveal(1, false);
    void this.answer();
  }

  /** A pause is for typing, which must not be interrupted by a jump to the line at fault. */
  private async answer(pauseMs = 0): Promise<void> {
    this.working?.abort();
    const input = this.bytes ?? this.input.text;
    if (!this.engine || input === '') return this.show(null, null);
    const { signal } = (this.working = new AbortController());
    if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    try {
      signal.throwIfAborted();
      const run = await this.engine.runProblem(input, {
        problem: this.problem,
        board: this.board || undefined,
        signal,
      });
      signal.throwIfAborted();
      this.show(run, run.error);
      if (run.error?.line && pauseMs === 0) await this.input.reveal(run.error.line, false);
    } catch (error) {
      if (!signal.aborted) this.show(null, new InputError(messageOf(error)));
    }
  }

  private show(run: ProblemRun | null, fault: InputFault | null): void {
    this.working = null;
    this.run = run;
    this.fault = fault;
    this.output.text = run?.output ?? '';
    this.compare();
  }

  private compare(): void {
    this.comparison = this.run && compare(this.run.cases, this.yours.text);
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.output.text);
    } catch {
      // Without the clipboard, the keyboard can still copy a selection.
      return this.output.selectAll();
    }
    this.copied = true;
    setTimeout(() => (this.copied = false), COPIED_MS);
  }
}

customElements.define('noughts-problems', ProblemsView);

declare global {
  interface HTMLElementTagNameMap {
    'noughts-problems': ProblemsView;
  }
}
