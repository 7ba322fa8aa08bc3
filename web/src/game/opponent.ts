import type { Cell, ComputerMove, Engine, Level } from '../engine/types.js';
import type { Game } from './game.js';
import type { Job } from './job.js';

const THINKING_MS = 2000;
const MOST_CHOICES_KEPT = 256;

/** The computer's side of a game. */
export class Opponent {
  private seed = 0;
  /** What the perfect level proved, by position. It outlasts a game, which Back or a link may bring again. */
  private readonly choices = new Map<string, ComputerMove>();

  constructor(private readonly engine: Engine) {
    this.newGame();
  }

  newGame(): void {
    this.seed = Math.floor(Math.random() * 2 ** 31);
  }

  /** The perfect level's account of the move that led to `ply`, if that was its choice. */
  choiceAt(game: Game, ply: number): ComputerMove | undefined {
    const choice = ply > 0 ? this.choices.get(game.keyAt(ply - 1)) : undefined;
    return choice?.move === game.moves[ply - 1] ? choice : undefined;
  }

  async choose(game: Game, level: Level, job: Job): Promise<Cell> {
    const holdWin = this.choiceAt(game, game.ply - 1)?.result === game.state.turn;
    const query = { ...game.query(), level, holdWin, seed: this.seed, timeMs: THINKING_MS, signal: job.signal };
    const choice = await job.waitVisibly(this.engine.chooseMove(query));
    this.choices.delete(game.keyAt());
    if (level === 'perfect') this.choices.set(game.keyAt(), choice);
    const [oldest] = this.choices.keys();
    if (this.choices.size > MOST_CHOICES_KEPT) this.choices.delete(oldest);
    return choice.move;
  }
}
