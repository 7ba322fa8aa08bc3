import { html, nothing, type TemplateResult } from 'lit';
import type { NoughtsBoard } from '../src/element.js';
import type { Engine, ProofProgress, Result, Verification } from '../src/engine/types.js';
import { count, messageOf, nameCells, sideName } from '../src/game/wording.js';
import type { Notice } from './notice.js';
import { save } from './save.js';

export interface ProofsHost {
  redraw: () => void;
  notify: (notice: Notice | null) => void;
  open: (game: { board: string; position: string; moves: number[] }) => void;
}

/** One byte past the engine's limit, so that it refuses a huge file without the page reading all of it. */
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

/** Downloads a certificate for a proven win, and verifies anyone's. */
export class Proofs {
  private result: Result = 'unknown';
  private proving: { controller: AbortController; progress?: ProofProgress } | null = null;
  private verifying?: AbortController;

  constructor(
    private readonly engine: Engine,
    private readonly board: NoughtsBoard,
    private readonly host: ProofsHost,
  ) {
    board.addEventListener('noughts-change', () => {
      this.result = 'unknown';
      this.stopProving();
    });
    board.addEventListener('noughts-analysis', ({ detail }) => {
      this.result = detail.moves.length > 0 ? detail.result : 'unknown';
      host.redraw();
    });
  }

  render(): TemplateResult {
    const { misere } = this.board;
    const winner = !misere && (this.result === 'x' || this.result === 'o') ? this.result : null;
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
        @click=${() => (this.proving ? this.stopProving() : winner && this.download())}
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
    this.host.notify({
      tone: 'busy',
      title: `Checking ${file.name}…`,
      text: 'Trying every defence.',
      onClose: () => controller.abort(),
    });
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
      const verification = await this.engine.verify(bytes, { signal });
      signal.throwIfAborted();
      this.host.open({ ...verification, moves: verification.escape });
      this.host.notify(this.describe(verification));
    } catch (error) {
      if (!signal.aborted)
        this.host.notify({ tone: 'bad', title: `${file.name} is not a readable certificate.`, text: messageOf(error) });
    }
  }

  private describe({ valid, winner, board, entries: size, reason, escape }: Verification): Notice {
    const claim = `${sideName(winner)} wins this ${board} position`;
    if (valid)
      return {
        tone: 'good',
        title: 'Certificate verified.',
        text: `${claim} against every defence (${entries(size)}).`,
      };
    const line = nameCells(this.engine.board(board), escape);
    const shown = line ? ` The defence that escapes is on the board: ${line}.` : '';
    return { tone: 'bad', title: `The certificate does not prove that ${claim}.`, text: `Reason: ${reason}.${shown}` };
  }

  private onChoose({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void this.verify(file);
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  }

  private async download(): Promise<void> {
    const { board, position } = this.board;
    const name = `noughts-${board.replace(':', '-')}-${this.result}-wins.cert`;
    const proving: typeof this.proving = (this.proving = { controller: new AbortController() });
    const { signal } = proving.controller;
    const onProgress = (progress: ProofProgress) => {
      proving.progress = progress;
      this.host.redraw();
    };
    this.host.redraw();
    try {
      const certificate = await this.engine.prove({ board, position, signal, onProgress });
      if (!signal.aborted) save(name, certificate);
    } catch (error) {
      if (!signal.aborted) this.host.notify({ tone: 'bad', title: 'No certificate was made.', text: messageOf(error) });
    }
    if (this.proving === proving) this.stopProving();
  }

  private stopProving(): void {
    this.proving?.controller.abort();
    this.proving = null;
    this.host.redraw();
  }
}

const entries = (amount: number): string => count(amount, 'chosen move');
