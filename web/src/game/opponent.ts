import type { Cell, ComputerMove, Engine, Level } from '../engine/types.js';
import type { Game } from './game.js';
import type { Job } from './job.js';

const THINKING_MS = 2000;
const MOST_CHOICES_KEPT = 256;

/** What the perfect level proved about the move that led to `ply`. */
export interface Reply extends Omit<ComputerMove, 'move'> {
  ply: number;
}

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

  repliesIn(game: Game): Reply[] {
    return game.states.flatMap((_, ply) => {
      const choice = this.choiceAt(game, ply);
      return choice ? [{ ply, result: choice.result, perfect: choice.perfect }] : [];
    });
  }

  /** Takes back what `repliesIn` gave, so that a win that was proven is still held. */
  recall(game: Game, replies: readonly Reply[]): void {
    for (const { ply, ...proof } of replies)
      this.remember(game.keyAt(ply - 1), { ...proof, move: game.moves[ply - 1] });
  }

  async choose(game: Game, level: Level, job: Job): Promise<Cell> {
    const holdWin = this.choiceAt(game, game.ply - 1)?.result === game.state.turn;
    const query = { ...game.query(), level, holdWin, seed: this.seed, timeMs: THINKING_MS, signal: job.signal };
    const choice = await job.waitVisibly(this.engine.chooseMove(query));
    this.choices.delete(game.keyAt());
    if (level === 'perfect') this.remember(game.keyAt(), choice);
    return choice.move;
  }

  private remember(key: string, choice: ComputerMove): void {
    this.choices.set(key, choice);
    const [oldest] = this.choices.keys();
    if (this.choices.size > MOST_CHOICES_KEPT) this.choices.delete(oldest);
  }
}
