import type { Analysis, Cell, Engine, Result, Solution } from '../engine/types.js';
import { type Game, outcomeOf } from './game.js';
import { type Job, longer } from './job.js';

const FIRST_LOOK_MS = 3000;
/** The share of the time for the position on the board that each other position of the game gets. */
const REVIEW_SHARE = 1 / 6;

const FINISHED = {
  plies: null,
  move: null,
  cannotWin: null,
  pliesAtMost: null,
  nodes: 0,
  moves: [],
  line: [],
  complete: true,
};

interface Entry {
  analysis?: Analysis;
  solution?: Solution;
  /** The time limits that the analysis and the solution have already used up. */
  analysedMs: number;
  solvedMs: number;
  /** The time limit asked for. */
  allowedMs: number;
}

/** A move that changed the game's result. */
export interface Mistake {
  before: Result;
  after: Result;
  /** A move that would have kept the result. */
  better: Cell | null;
}

/** Proves values and files each under its position, so none can be shown for another. */
export class Analyst {
  private entries = new Map<string, Entry>();
  /** The time limit of the running analysis, or 0. */
  thinkingMs = 0;

  constructor(private readonly engine: Engine) {}

  analysisOf(game: Game): Analysis | null {
    return this.entry(game).analysis ?? null;
  }

  resultAt(game: Game, ply: number): Result {
    const fromParent = ply > 0 ? this.entry(game, ply - 1).analysis?.moves : undefined;
    return (
      outcomeOf(game.states[ply]) ??
      this.proofAt(game, ply)?.result ??
      fromParent?.find(({ cell }) => cell === game.moves[ply - 1])?.result ??
      'unknown'
    );
  }

  /** Judges the move that led to `ply`. */
  mistakeAt(game: Game, ply: number): Mistake | null {
    if (ply === 0) return null;
    const before = this.resultAt(game, ply - 1);
    const after = this.resultAt(game, ply);
    if (before === after || before === 'unknown' || after === 'unknown') return null;
    return { before, after, better: this.proofAt(game, ply - 1)?.move ?? null };
  }

  allowMoreTime(game: Game): void {
    const entry = this.entry(game);
    entry.allowedMs = longer(entry.allowedMs);
  }

  /** Values every move of the position on the board. */
  async analyse(game: Game, job: Job): Promise<Analysis> {
    const entry = this.entry(game);
    const outcome = outcomeOf(game.state);
    if (outcome) return { ...FINISHED, result: outcome };
    if (entry.analysis && (entry.analysis.complete || entry.analysedMs >= entry.allowedMs)) return entry.analysis;

    const record = (found: Analysis) => (entry.analysis = combine(entry.analysis, found));
    const onProgress = (partial: Analysis) => {
      if (job.signal.aborted) return;
      record(partial);
      job.redraw();
    };
    const timeMs = (this.thinkingMs = entry.allowedMs);
    job.redraw();
    const found = await job.wait(this.engine.analyze({ ...game.query(), timeMs, signal: job.signal, onProgress }));
    this.thinkingMs = 0;
    entry.analysedMs = timeMs;
    return record(found);
  }

  /** Values the rest of the game, from its end, where proofs are cheapest. */
  async review(game: Game, job: Job): Promise<void> {
    const timeMs = Math.round(this.entry(game).allowedMs * REVIEW_SHARE);
    for (let ply = game.moves.length; ply >= 0; ply--) {
      const entry = this.entry(game, ply);
      const triedMs = Math.max(entry.solvedMs, entry.analysedMs);
      if (!game.states[ply].turn || this.proofAt(game, ply) || triedMs >= timeMs) continue;
      const query = { ...game.query(ply), timeMs, distance: false, signal: job.signal };
      entry.solution = await job.wait(this.engine.solve(query));
      entry.solvedMs = timeMs;
      job.redraw();
    }
  }

  private proofAt(game: Game, ply: number): Solution | undefined {
    const { analysis, solution } = this.entry(game, ply);
    return [analysis, solution].find((found) => found && found.result !== 'unknown');
  }

  private entry(game: Game, ply = game.ply): Entry {
    const key = game.keyAt(ply);
    const entry = this.entries.get(key) ?? { analysedMs: 0, solvedMs: 0, allowedMs: FIRST_LOOK_MS };
    this.entries.set(key, entry);
    return entry;
  }

  /** Keeps memory flat; the worker's table still remembers abandoned lines. */
  forgetOthers(game: Game): void {
    this.entries = new Map(game.states.map((_, ply) => [game.keyAt(ply), this.entry(game, ply)]));
  }
}

/** A second look at a position starts from nothing, and must not blank what the first one proved. */
function combine(earlier: Analysis | undefined, later: Analysis): Analysis {
  if (!earlier || later.complete) return later;
  const certainty = ({ result, plies }: Pick<Solution, 'result' | 'plies'>) =>
    result === 'unknown' ? 0 : plies === null ? 1 : 2;
  const surer = certainty(earlier) > certainty(later) ? earlier : later;
  return {
    ...surer,
    nodes: later.nodes,
    cannotWin: later.cannotWin ?? earlier.cannotWin,
    line: surer.line.length === 0 && surer.move === earlier.move ? earlier.line : surer.line,
    moves: later.moves.map((move, i) => (certainty(earlier.moves[i]) > certainty(move) ? earlier.moves[i] : move)),
  };
}
