import { html, nothing, render, type TemplateResult } from 'lit';
import { sharedEngine } from '../src/engine/shared.js';
import type { BoardInfo, Cell, Engine } from '../src/engine/types.js';
import { messageOf } from '../src/game/wording.js';
import { Address } from './address.js';
import { BoardPicker } from './board-picker.js';
import { renderHeader, type Tab } from './header.js';
import { type Attributes, attributesOf } from './link.js';
import { renderNextChallenge } from './next-challenge.js';
import { type Notice, renderNotice } from './notice.js';
import * as options from './options.js';
import { Proofs } from './proofs.js';
import { restore } from './restore.js';
import { watchDrops, watchShortcuts } from './shortcuts.js';
import { ThemeSwitch } from './theme.js';

interface OpenedGame {
  board: string;
  position: string;
  moves: Cell[];
}

const COPIED_MS = 2000;
const FRESH_SEEDS = 1_000_000;

/** The page: a `<noughts-board>`, the choices around it, and the problems view. */
export class App {
  private readonly board = document.createElement('noughts-board');
  private readonly theme = new ThemeSwitch(this.board);
  private readonly address = new Address(this.board, (damage) => this.arrived(damage));
  private loaded?: { engine: Engine; picker: BoardPicker; proofs: Proofs };
  private notice: Notice | null = null;
  private copied = false;
  /** The game that was put aside for the puzzles. */
  private gameAside: Attributes | null = null;
  private redrawDue = false;

  constructor(private readonly root: HTMLElement) {}

  start(): void {
    this.redraw();
    this.load().catch((error: unknown) =>
      this.notify({ tone: 'bad', title: 'The engine could not be loaded.', text: messageOf(error) }),
    );
  }

  private async load(): Promise<void> {
    const { board, redraw } = this;
    const [engine] = await Promise.all([sharedEngine(), board.ready]);
    const picker = new BoardPicker(engine, (info) => this.chooseBoard(engine, info), redraw);
    const proofs = new Proofs(engine, board, { redraw, notify: this.notify, open: this.openGame });
    this.loaded = { engine, picker, proofs };
    this.address.start();
    board.addEventListener('noughts-change', redraw);
    watchShortcuts(board, () => !this.address.problems);
    watchDrops((file) => this.address.problems || void proofs.verify(file));
  }

  private arrived(damage: string[]): void {
    const text = `${damage.join('. ')}. Whatever could be read is on the board.`;
    this.notify(damage.length > 0 ? { tone: 'bad', title: 'This link is damaged.', text } : null);
  }

  private readonly notify = (notice: Notice | null): void => {
    this.notice = notice;
    this.redraw();
    if (notice) scrollTo(0, 0);
  };

  private step(change: () => void): void {
    this.address.step(change);
    if (this.notice?.tone !== 'busy') this.notice = null;
    this.redraw();
  }

  private readonly change: options.Change = (properties) => this.step(() => Object.assign(this.board, properties));

  private chooseBoard(engine: Engine, info: BoardInfo): void {
    const blocked = options.centreIsBlocked(this.board, engine.board(this.board.board));
    const puzzleLength = Math.min(this.board.puzzleLength, options.longestPuzzle(info));
    this.change({ board: info.name, position: options.emptyPosition(info, blocked), puzzleLength });
  }

  private readonly openGame = ({ board, position, moves }: OpenedGame): void => {
    this.step(() => {
      this.address.problems = false;
      Object.assign(this.board, { mode: 'analyze', misere: false, board, position, moves });
    });
    scrollTo(0, 0);
  };

  /** Play and Analyse share one game. A puzzle can be taken to Analyse, but Play returns to the game before it. */
  private openTab(tab: Tab): void {
    const { board, address } = this;
    if (!this.loaded) return;
    this.step(() => {
      address.problems = tab === 'problems';
      if (tab === 'problems' || tab === board.mode) return;
      if (tab === 'puzzle') {
        this.gameAside = attributesOf(board);
        Object.assign(board, { mode: tab, position: '', puzzleSeed: Math.ceil(Math.random() * FRESH_SEEDS) });
      } else if (tab === 'play' && board.mode === 'puzzle') {
        const { computer, level } = board;
        restore(board, { ...(this.gameAside ?? { board: board.board }), mode: tab, computer, level });
      } else board.mode = tab;
    });
  }

  private async share(): Promise<void> {
    const url = new URL(this.address.link, location.href).href;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      return this.notify({ tone: 'good', title: 'Copy this link:', text: url });
    }
    const show = (copied: boolean) => {
      this.copied = copied;
      this.redraw();
    };
    show(true);
    setTimeout(show, COPIED_MS, false);
  }

  private embed(): void {
    this.root.querySelector('noughts-embed-dialog')?.open(attributesOf(this.board));
  }

  private readonly redraw = (): void => {
    if (this.redrawDue) return;
    this.redrawDue = true;
    queueMicrotask(() => {
      this.redrawDue = false;
      render(this.render(), this.root);
      if (this.loaded) render(renderNextChallenge(this.loaded.engine, this.board, this.change), this.board);
    });
  };

  private render(): TemplateResult {
    const { problems } = this.address;
    const header = renderHeader(problems ? 'problems' : this.board.mode, this.copied, {
      openTab: (tab) => this.openTab(tab),
      share: () => void this.share(),
      embed: () => this.embed(),
      toggleTheme: () => this.theme.toggle(),
    });
    const closeNotice = () => {
      this.notice?.onClose?.();
      this.notify(null);
    };
    return html`${header}
      <main>
        ${renderNotice(this.notice, closeNotice)}
        <div class="game" ?hidden=${problems}>${this.renderGame()}</div>
        <noughts-problems
          ?hidden=${!problems}
          .engine=${this.loaded?.engine}
          @noughts-open-case=${({ detail }: CustomEvent<OpenedGame>) => this.openGame(detail)}
        ></noughts-problems>
        <noughts-embed-dialog></noughts-embed-dialog>
      </main>`;
  }

  private renderGame(): unknown {
    const { board, change, loaded } = this;
    if (!loaded) return nothing;
    const info = loaded.engine.board(board.board);
    return html`${loaded.picker.render(info)} ${board}
      <div class="options">
        ${board.mode === 'play' ? options.renderOpponent(board, change) : nothing}
        ${board.mode === 'puzzle' ? options.renderPuzzleLength(board, info, change) : nothing}
        ${options.renderRules(board, info, change)} ${board.mode === 'analyze' ? loaded.proofs.render() : nothing}
        ${options.HELP}
      </div>`;
  }
}
