import type { Cell, ComputerMove, Engine, Level } from '../engine/types.js';
import type { Game } from './game.js';
import type { Job } from './job.js';

const THINKING_MS = 2000;

/** The computer's side of a game. */
export class Opponent {
  private seed = 0;
  /** What the perfect level proved about each of its moves, by the position that the move made. */
  private readonly choices = new Map<string, ComputerMove>();

  constructor(private readonly engine: Engine) {
    this.newGame();
  }

  newGame(): void {
    this.seed = Math.floor(Math.random() * 2 ** 31);
    this.choices.clear();
  }

  /** The perfect level's account of the move that led to `ply`, if it made that move. */
  choiceAt(game: Game, ply: number): ComputerMove | undefined {
    return ply > 0 ? this.choices.get(game.states[ply].cells) : undefined;
  }

  async choose(game: Game, level: Level, job: Job): Promise<Cell> {
    const holdWin = this.choiceAt(game, game.ply - 1)?.result === game.state.turn;
    const query = { ...game.query(), level, holdWin, seed: this.seed, timeMs: THINKING_MS, signal: job.signal };
    const choice = await job.waitVisibly(this.engine.chooseMove(query));
    const { cells } = game.play(choice.move).state;
    if (level === 'perfect') this.choices.set(cells, choice);
    else this.choices.delete(cells);
    return choice.move;
  }
}
