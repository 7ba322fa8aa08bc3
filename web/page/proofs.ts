import { html, nothing, type TemplateResult } from 'lit';
import type { ProofProgress, Side, Verification } from '../src/engine/types.js';
import { count, messageOf, nameCells, sideName } from '../src/game/wording.js';
import type { Notice } from './notice.js';
import type { Page } from './page.js';
import { save } from './save.js';
import { playOf } from './state/sheet.js';

/** One byte past the engine's limit, so that it refuses a huge file without the page reading all of it. */
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

/** Downloads a certificate for a proven win, and verifies anyone's. */
export class Proofs {
  private proving: { controller: AbortController; subject: string; progress?: ProofProgress } | null = null;
  private verifying?: AbortController;

  constructor(private readonly page: Page) {
    page.board.addEventListener('noughts-update', () => {
      if (this.proving && this.proving.subject !== this.subject) this.stopProving();
    });
  }

  /** Equal exactly where the position on screen and its rules are. */
  private get subject(): string {
    const { position, state } = this.page.shown;
    return playOf({ ...state, position, moves: '' });
  }

  render(): TemplateResult {
    const { result, turn, state } = this.page.shown;
    const { misere } = state;
    const winner = turn && !misere && (result === 'x' || result === 'o') ? result : null;
    const progress = this.proving?.progress;
    const account = this.proving
      ? `Writing the proof…${progress ? ` ${entries(progress.entries)} so far.` : ''}`
      : winner
        ? `Anyone can check that ${sideName(winner)} wins from here.`
        : `A proven win${misere ? ' under normal rules' : ''} can be saved for anyone to check.`;
    return html`<section aria-label="Proof">
      <h2 class="label">Proof</h2>
      <p class="note">${account}</p>
      <button
        type="button"
        class="button"
        aria-disabled=${winner ? nothing : 'true'}
        @click=${() => (this.proving ? this.stopProving() : winner && this.download(winner))}
      >
        ${this.proving ? 'Cancel' : 'Download certificate'}
      </button>
      <label class="button file">
        Verify a certificate…
        <input type="file" class="sr-only" @change=${(event: Event) => this.onChoose(event)} />
      </label>
    </section>`;
  }

  async verify(file: File): Promise<void> {
    this.verifying?.abort();
    const controller = (this.verifying = new AbortController());
    const { signal } = controller;
    this.page.notify({
      tone: 'busy',
      title: `Checking ${file.name}…`,
      text: 'Trying every defence.',
      onClose: () => controller.abort(),
    });
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
      const verification = await this.page.engine.verify(bytes, { signal });
      signal.throwIfAborted();
      this.present(verification);
    } catch (error) {
      if (!signal.aborted)
        this.page.notify({ tone: 'bad', title: `${file.name} is not a readable certificate.`, text: messageOf(error) });
    }
  }

  /** Puts the certificate's position on the board, and its verdict beside it for as long as it stays there. */
  private present(verification: Verification): void {
    const { page } = this;
    const { valid, winner, board, position, entries: size, reason, escape } = verification;
    const { status, reason: impossibility } = page.engine.state({ board, position });
    if (status === 'illegal') {
      const text = `Its starting position cannot arise in play: ${impossibility}.`;
      return page.notify({ tone: 'bad', title: 'The certificate proves nothing.', text });
    }
    page.open({ mode: 'analyze', board, position, moves: escape });
    const subject = this.subject;
    const line = nameCells(page.engine.board(board), escape);
    const claim = `${sideName(winner)} wins ${line ? 'from the start of these moves' : `this ${board} position`}`;
    const shown = line ? ` The defence that escapes is on the board: ${line}.` : '';
    const verdict: Notice = valid
      ? { tone: 'good', title: 'Certificate verified.', text: `${claim} against every defence (${entries(size)}).` }
      : { tone: 'bad', title: `The certificate does not prove that ${claim}.`, text: `Reason: ${reason}.${shown}` };
    page.notify({ ...verdict, holds: () => this.subject === subject });
  }

  private onChoose({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void this.verify(file);
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  }

  private async download(winner: Side): Promise<void> {
    const { position, state } = this.page.shown;
    const { board, first } = state;
    const rules = { board, first };
    const name = `noughts-${board.replace(':', '-')}-${winner}-wins.cert`;
    const proving: typeof this.proving = (this.proving = { controller: new AbortController(), subject: this.subject });
    const { signal } = proving.controller;
    const onProgress = (progress: ProofProgress) => {
      proving.progress = progress;
      this.page.redraw();
    };
    this.page.redraw();
    try {
      const certificate = await this.page.engine.prove({ ...rules, position, signal, onProgress });
      if (!signal.aborted) save(name, certificate);
    } catch (error) {
      if (!signal.aborted) this.page.notify({ tone: 'bad', title: 'No certificate was made.', text: messageOf(error) });
    }
    if (this.proving === proving) this.stopProving();
  }

  private stopProving(): void {
    this.proving?.controller.abort();
    this.proving = null;
    this.page.redraw();
  }
}

const entries = (amount: number): string => count(amount, 'chosen move');
