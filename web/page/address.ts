import type { NoughtsBoard } from '../src/element.js';
import { type Attributes, attributesOf, readLink, writeLink } from './link.js';
import { restore } from './restore.js';

/** What a first visit shows. */
const WELCOME: Attributes = { mode: 'play', board: '3x3x3', computer: 'o', level: 'casual' };

/** Keeps the address and the board in step, both ways. */
export class Address {
  /** Whether the problems view is showing. */
  problems = false;
  /** Set while the page itself is changing the board. */
  private quiet = false;
  private puzzleSeed = 0;

  /** `arrived` hears of each visit to an address, with what was wrong with it. */
  constructor(
    private readonly board: NoughtsBoard,
    private readonly arrived: (damage: string[]) => void,
  ) {}

  start(): void {
    // So that Play has an opponent ready, whatever mode the first link opens.
    this.board.computer = 'o';
    this.board.level = 'casual';
    this.follow();
    addEventListener('popstate', () => this.follow());
    this.board.addEventListener('noughts-change', ({ detail: { cause } }) => {
      // Back skips the computer's replies and the steps through a game, which are no choices of their own.
      const choice = cause === 'move' || cause === 'restart' || this.board.puzzleSeed !== this.puzzleSeed;
      if (!this.quiet) this.record(choice);
    });
  }

  get link(): string {
    return writeLink({ attributes: attributesOf(this.board), problems: this.problems });
  }

  /** Makes the changes one step in the browser's history. */
  step(change: () => void): void {
    this.quietly(change);
    this.record(true);
  }

  private follow(): void {
    const { place, damage } = readLink(location.hash);
    this.problems = place?.problems ?? false;
    this.quietly(() => damage.push(...restore(this.board, place?.attributes ?? WELCOME)));
    this.puzzleSeed = this.board.puzzleSeed;
    this.arrived(damage);
  }

  private quietly(change: () => void): void {
    this.quiet = true;
    try {
      change();
      // Reading the position applies the changes at once.
      void this.board.position;
    } finally {
      this.quiet = false;
    }
  }

  private record(asNewEntry: boolean): void {
    const { link } = this;
    this.puzzleSeed = this.board.puzzleSeed;
    if (link === location.hash) return;
    try {
      history[asNewEntry ? 'pushState' : 'replaceState'](null, '', link);
    } catch {
      // Browsers limit how often the address may change. The next change catches up.
    }
  }
}
