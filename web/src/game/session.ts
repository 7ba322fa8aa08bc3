import type { Analysis, Cell, Engine, Side } from '../engine/types.js';
import { Analyst, type Mistake } from './analyst.js';
import { type Chain, chainOf } from './chain.js';
import { type Draft, Editor } from './editor.js';
import { type Game, hasMarks } from './game.js';
import { Job } from './job.js';
import type { Line } from './lines.js';
import { Opponent } from './opponent.js';
import type { Settings } from './settings.js';
import { type PuzzleOutcome, Trainer } from './trainer.js';
import { messageOf } from './wording.js';

/**
 * Why the game changed: a person's `move`, the computer's `reply`, a `step` through the moves, a `restart` from the
 * controls, a `variation` promoted or deleted, a `setup` by the host or the puzzle generator, or the `load` of a whole
 * state.
 */
export type Cause = 'move' | 'reply' | 'step' | 'restart' | 'variation' | 'setup' | 'load';

/** The review's share of the time while the position on the board is still being analysed. */
const EARLY_REVIEW_MS = 700;

export interface SessionListener {
  redraw(): void;
  changed(game: Game, cause: Cause): void;
  analysed(game: Game, analysis: Analysis): void;
  puzzled?(outcome: PuzzleOutcome): void;
  failed(message: string): void;
  /** Background work waits for this. */
  drawn?(): Promise<void> | undefined;
}

/** One board's state and every transition of it. Each transition ends the last position's work and starts anew. */
export class Session {
  readonly analyst: Analyst;
  readonly opponent: Opponent;
  readonly trainer: Trainer;
  /** A line being stepped through. It continues `game` and leaves it untouched. */
  preview: Game | null = null;
  editor: Editor | null = null;
  hints = false;
  /** Whether a winning line is drawn on the board, where there is one. */
  drawsChain = false;
  /** Whether `preview` is the line that a mistake should have been. */
  showsBetterLine = false;
  /** Why the game last changed. */
  cause: Cause = 'load';
  /** False once the players or the rules have changed since the game ended, so that nobody is given another's win. */
  credited = true;
  /** Why the background work stopped. */
  failure: string | null = null;
  private job: Job | null = null;
  private active = false;

  constructor(
    private readonly engine: Engine,
    public game: Game,
    public settings: Settings,
    private readonly listener: SessionListener,
  ) {
    this.analyst = new Analyst(engine);
    this.opponent = new Opponent(engine);
    this.trainer = new Trainer(engine);
  }

  /** The side that the computer plays. */
  get computer(): Side | null {
    const { mode, computer } = this.settings;
    return mode === 'play' && computer !== 'none' ? computer : null;
  }

  get computerToMove(): boolean {
    return this.computer !== null && this.computer === this.game.state.turn;
  }

  get computerThinking(): boolean {
    return this.computerToMove && this.game.atEnd && !this.failure;
  }

  /** Whether each cell shows its value. */
  get analysing(): boolean {
    const { mode } = this.settings;
    return mode === 'analyze' || (mode === 'play' && this.hints && !this.computerThinking);
  }

  /** Whether each move played shows its value, which spoils nothing once the game is over. */
  get reviewing(): boolean {
    const { mode } = this.settings;
    return mode === 'analyze' || (mode === 'play' && (this.hints || this.game.finished));
  }

  get mistake(): Mistake | null {
    return this.reviewing && !this.editor ? this.analyst.mistakeInHand(this.game, this.computer) : null;
  }

  get chain(): Chain | null {
    return this.analysing ? chainOf(this.game, this.analyst.analysisOf(this.game)) : null;
  }

  /** The cells that a person may play now. */
  get playable(): readonly Cell[] {
    const { mode } = this.settings;
    const { state } = this.preview ?? this.game;
    const barred = mode === 'puzzle' ? this.trainer.stage.is !== 'solving' : state.turn === this.computer;
    return barred || mode === 'view' || this.editor ? [] : state.legal;
  }

  /** Nothing is searched while a session is inactive. */
  setActive(active: boolean): void {
    this.active = active;
    this.restartWork();
  }

  /** Changes part of the set-up. An edit goes on for as long as the marks under it stay. */
  setUp(game: Game, settings: Settings): void {
    const { game: before, editor } = this;
    const sameMarks = game.board.name === before.board.name && game.state.cells === before.state.cells;
    const samePlay = game.misere === before.misere && settings.computer === this.settings.computer;
    this.credited = !sameMarks || (this.credited && (samePlay || !game.finished));
    this.replace(
      game,
      settings,
      sameMarks && settings.mode === this.settings.mode ? editor?.draft : undefined,
      'setup',
    );
  }

  load(game: Game, settings: Settings, draft?: Draft): void {
    this.credited = true;
    this.replace(game, settings, draft, 'load');
  }

  /** Plays for the person to move, after any line being previewed. False if they may not play there. */
  play(cell: Cell): boolean {
    if (!this.playable.includes(cell)) return false;
    const from = this.preview?.truncated() ?? this.game;
    this.change(this.settings.mode === 'analyze' ? from.play(cell) : this.playedOn(from, cell), 'move');
    return true;
  }

  get canUndo(): boolean {
    return this.nextStop(-1) !== null;
  }

  get canRedo(): boolean {
    return this.nextStop(1) !== null;
  }

  undo(): void {
    this.goTo(this.nextStop(-1) ?? this.game.ply);
  }

  redo(): void {
    this.goTo(this.nextStop(1) ?? this.game.ply);
  }

  goTo(ply: number): void {
    const game = this.game.goTo(ply);
    if (this.editor || (game.ply === this.game.ply && !this.preview)) return;
    this.change(this.settings.mode === 'puzzle' ? game.truncated() : game, 'step');
  }

  /** Changes to another line of the tree. */
  follow(line: Line, ply: number): void {
    if (!this.editor) this.change(this.game.along(line).goTo(ply), 'step');
  }

  /** `game` is this one with its tree changed. */
  rearrange(game: Game): void {
    this.change(game, 'variation');
  }

  /** Leaves the undone moves, so that the computer plays on from here. */
  playOn(): void {
    this.change(this.game.branched(), 'restart');
  }

  restart(game = this.game.startingFrom(this.game.start.position)): void {
    this.forgetGame();
    this.editor = null;
    this.change(game, 'restart');
  }

  /** Shows the board after the first `steps` moves of `line`. */
  showLine(line: readonly Cell[], steps: number): void {
    this.preview =
      steps > 0
        ? this.game
            .branched()
            .playAll(line)
            .goTo(this.game.ply + steps)
        : null;
    this.showsBetterLine &&= steps > 0;
    this.listener.redraw();
  }

  /** Shows the better move at once, and the rest of its line when that is found. */
  showBetterLine(): void {
    const { game, mistake } = this;
    if (mistake?.ply !== game.ply || mistake.better === null) return;
    const { better } = mistake;
    this.restartWork(async (job) => {
      const line = await this.analyst.lineFrom(game, better, job);
      if (this.showsBetterLine) this.showLine(line, 1);
      await this.work(job);
    });
    this.showsBetterLine = true;
    this.showLine([better], 1);
  }

  setDrawsChain(drawsChain: boolean): void {
    this.drawsChain = drawsChain;
    this.showLine([], 0);
  }

  setReviewStopped(stopped: boolean): void {
    this.analyst.reviewStopped = stopped;
    this.restartWork();
  }

  setHints(hints: boolean): void {
    if (hints === this.hints) return;
    this.hints = hints;
    this.preview = null;
    this.restartWork();
  }

  thinkLonger(): void {
    if (this.settings.mode === 'puzzle') this.trainer.allowMoreTime();
    else this.analyst.allowMoreTime(this.game);
    this.restartWork();
  }

  stopThinking(): void {
    if (this.settings.mode === 'puzzle') return this.restartWork(() => this.trainer.giveUp());
    this.analyst.stopThinking(this.game);
    this.restartWork();
  }

  askForHint(): void {
    this.restartWork((job) => this.trainer.hint(this.game, job));
    this.listener.puzzled?.('hint');
  }

  setEditing(editing: boolean): void {
    const shown = this.editor?.origin ?? this.preview ?? this.game;
    this.editor = editing ? new Editor(this.engine, shown) : null;
    this.preview = editing || shown === this.game ? null : shown;
    this.restartWork();
  }

  /** An edit that changed nothing leaves the game, with its moves, as it was. */
  finishEditing(): void {
    if (!this.editor || this.editor.fault) return;
    const { game, origin } = this.editor;
    if (game === origin) this.setEditing(false);
    else this.restart(game);
  }

  edit(action: (editor: Editor) => void): void {
    if (this.editor) action(this.editor);
    this.listener.redraw();
  }

  retry(): void {
    this.restartWork();
  }

  /** The nearest ply in a direction at which the game does not wait for the computer. */
  private nextStop(direction: 1 | -1): number | null {
    const { states, moves, ply, start } = this.game;
    for (let stop = ply + direction; stop >= 0 && stop <= moves.length; stop += direction) {
      const { turn } = states[stop];
      const skipped = this.settings.mode === 'puzzle' ? turn !== start.turn : turn === this.computer;
      if (!skipped || stop === moves.length) return stop;
    }
    return null;
  }

  /** A repeated move is answered afresh. The line being played is the main one, unless a game has been finished. */
  private playedOn(from: Game, cell: Cell): Game {
    const game = from.branched().playAll([cell]);
    return game.along(game.lines[0]).finished ? game : game.promoted();
  }

  private replace(game: Game, settings: Settings, draft: Draft | undefined, cause: Cause): void {
    if (game !== this.game) this.forgetGame();
    const brush = this.editor?.brush;
    this.editor = draft ? new Editor(this.engine, game, draft) : null;
    if (this.editor && brush) this.editor.brush = brush;
    this.settings = settings;
    this.trainer.goal = settings.puzzleGoal;
    this.change(game, cause);
  }

  private forgetGame(): void {
    this.opponent.newGame();
    this.trainer.newPuzzle();
    this.analyst.reviewStopped = false;
  }

  private change(game: Game, cause: Cause): void {
    this.game = game;
    this.cause = cause;
    this.credited ||= cause === 'move' || cause === 'reply';
    this.preview = null;
    this.analyst.forgetOthers(game);
    this.restartWork();
    // Last, because a listener may change the game again.
    this.listener.changed(game, cause);
    if (this.game === game && (cause === 'move' || cause === 'reply')) this.reportTry();
  }

  private reportTry(): void {
    const { is: stage } = this.trainer.stage;
    if (this.settings.mode === 'puzzle' && (stage === 'solved' || stage === 'wrong')) this.listener.puzzled?.(stage);
  }

  private restartWork(work = (job: Job): unknown => this.work(job)): void {
    this.job?.abort();
    this.failure = null;
    this.showsBetterLine &&= this.preview !== null;
    this.analyst.thinkingMs = 0;
    this.trainer.look(this.game);
    this.listener.redraw();
    if (!this.active || this.editor) return;

    const job = (this.job = new Job(() => this.listener.redraw()));
    // Starting a moment later lets a burst of changes cost one search.
    void Promise.resolve()
      .then(() => this.listener.drawn?.())
      .then(() => (job.signal.aborted ? undefined : work(job)))
      .catch((error: unknown) => {
        if (job.signal.aborted) return;
        this.analyst.thinkingMs = 0;
        this.failure = messageOf(error);
        this.listener.failed(this.failure);
      })
      .finally(job.redraw);
  }

  private async work(job: Job): Promise<void> {
    const { game, settings } = this;
    if (settings.mode === 'puzzle') return this.runPuzzle(job);
    if (this.computerThinking) {
      const cell = await job.wait(this.opponent.choose(game, settings.level, job));
      return this.change(this.playedOn(game, cell), 'reply');
    }
    if (this.analysing) await Promise.all([this.analyse(game, job), this.analyst.review(game, job, EARLY_REVIEW_MS)]);
    if (this.reviewing) await this.analyst.review(game, job);
  }

  private async analyse(game: Game, job: Job): Promise<void> {
    const analysis = await job.wait(this.analyst.analyse(game, job));
    if (analysis) this.listener.analysed(game, analysis);
    job.redraw();
  }

  private async runPuzzle(job: Job): Promise<void> {
    const { game, trainer } = this;
    if (!hasMarks(game.start)) return this.change(await job.wait(trainer.generate(game, this.settings, job)), 'setup');
    if (trainer.stage.is === 'loading') return trainer.adopt(game, job);
    if (trainer.stage.is !== 'checking') return;
    const defence = await job.wait(trainer.judge(game, job));
    const { stage } = this.trainer;
    if (defence !== null) return this.change(game.play(defence), 'reply');
    if (stage.is === 'wrong') this.showLine(stage.line, 1);
    if (this.cause === 'move') this.reportTry();
  }
}
