import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { type AttributeFault, type Options, readOptions, type Theme, type View } from './element/attributes.js';
import type { NoughtsEventDetails } from './element/events.js';
import { type Given, setUpGame } from './element/setup.js';
import { sharedEngine } from './engine/shared.js';
import type { Cell, Engine, Level, Side } from './engine/types.js';
import { Game, outcomeOf } from './game/game.js';
import { type Cause, Session } from './game/session.js';
import { MAX_PUZZLE_SEED, type Mode } from './game/settings.js';
import { messageOf, nameCells } from './game/wording.js';
import { renderFrame } from './view/frame.js';
import { revealCurrentMoves } from './view/move-list.js';
import { Stage } from './view/stage.js';
import { widgetStyles } from './view/styles/index.js';

export type * from './element/events.js';

const GAME_ATTRIBUTES = ['board', 'position', 'moves', 'ply'];
const SESSION_ATTRIBUTES = [...GAME_ATTRIBUTES, 'misere', 'mode', 'computer', 'level', 'puzzle-seed', 'puzzle-length'];
const ATTRIBUTES = [...SESSION_ATTRIBUTES, 'theme', 'view'];

type Unset = null | undefined;

/** `<noughts-board>`: a board to play, analyse, solve puzzles on, or look at. */
export class NoughtsBoard extends LitElement {
  static override styles = widgetStyles;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  readonly #stage = new Stage(this);
  #engine?: Engine;
  #ready?: Promise<void>;
  #loadFailure: string | null = null;
  #session?: Session;
  #applied?: Options;
  /** Changes made in one task are applied together, so their order does not matter. */
  #changed = new Set(['board']);
  #given: Given = {};
  #optionFaults: AttributeFault[] = [];
  #gameFault: AttributeFault | null = null;

  get board(): string {
    return this.getAttribute('board') || '3x3';
  }
  set board(value: string | Unset) {
    this.#reflect('board', value);
  }

  /** Reads the position on the board. Setting it starts a game from there. */
  get position(): string {
    return this.#game?.state.position ?? this.#given.position ?? '';
  }
  set position(value: string | Unset) {
    this.#give('position', String(value ?? ''));
  }

  /** The position that `moves` are played from. */
  get startPosition(): string {
    return this.#game?.start.position ?? this.#given.position ?? '';
  }

  /** Cell names, such as `22 13`, undone moves included. Also takes an array of cell indices. */
  get moves(): string {
    const game = this.#game;
    return game ? nameCells(game.board, game.moves) : String(this.#given.moves ?? '');
  }
  set moves(value: string | readonly Cell[] | Unset) {
    this.#give('moves', Array.isArray(value) ? [...(value as Cell[])] : String(value ?? ''));
  }

  /** How many of the moves are on the board. */
  get ply(): number {
    return this.#game?.ply ?? Number(this.#given.ply ?? 0);
  }
  set ply(value: number | Unset) {
    this.#give('ply', String(value ?? ''));
  }

  get misere(): boolean {
    return this.#options.misere;
  }
  set misere(value: boolean | string | Unset) {
    this.#reflect('misere', typeof value === 'string' ? value : value ? '' : null);
  }

  get mode(): Mode {
    return this.#options.mode;
  }
  set mode(value: Mode | Unset) {
    this.#reflect('mode', value);
  }

  get computer(): Side | 'none' {
    return this.#options.computer;
  }
  set computer(value: Side | 'none' | Unset) {
    this.#reflect('computer', value);
  }

  get level(): Level {
    return this.#options.level;
  }
  set level(value: Level | Unset) {
    this.#reflect('level', value);
  }

  get puzzleSeed(): number {
    return this.#options.puzzleSeed;
  }
  set puzzleSeed(value: number | Unset) {
    this.#reflect('puzzle-seed', value);
  }

  get puzzleLength(): number {
    return this.#options.puzzleLength;
  }
  set puzzleLength(value: number | Unset) {
    this.#reflect('puzzle-length', value);
  }

  get theme(): Theme {
    return this.#options.theme;
  }
  set theme(value: Theme | Unset) {
    this.#reflect('theme', value);
  }

  get view(): View {
    return this.#options.view;
  }
  set view(value: View | Unset) {
    this.#reflect('view', value);
  }

  /** Settles once the engine has loaded, or has failed to and `noughts-error` has said why. */
  get ready(): Promise<void> {
    return (this.#ready ??= this.#loadEngine());
  }

  /** Plays as a click on the cell would. False if that move cannot be made now. */
  play(cell: Cell): boolean {
    return this.#liveSession?.play(cell) ?? false;
  }

  undo(): void {
    this.#liveSession?.undo();
  }

  redo(): void {
    this.#liveSession?.redo();
  }

  /** Returns to the start position and forgets the moves. */
  newGame(): void {
    this.#liveSession?.restart();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'position' || name === 'moves' || name === 'ply') this.#give(name, value ?? '');
    else if (old !== value) this.#noteChange(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptEarlyProperties();
    void this.ready;
    this.#session?.setActive(!this.#gameFault);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session?.setActive(false);
  }

  protected override update(changes: PropertyValues): void {
    const root = this.shadowRoot;
    const focused = root?.activeElement;
    this.#stage.view = this.view;
    super.update(changes);
    if (root) revealCurrentMoves(root);
    // A control that removes itself, as Done does, hands the keyboard to the board.
    if (focused && !focused.isConnected) queueMicrotask(() => this.#stage.takeFocus());
  }

  protected override render(): TemplateResult {
    const faults = this.#gameFault ? [this.#gameFault, ...this.#optionFaults] : this.#optionFaults;
    return renderFrame({
      session: this.#gameFault ? undefined : this.#session,
      stage: this.#stage,
      theme: this.theme,
      errors: this.#loadFailure ? [this.#loadFailure] : faults.map(describeFault),
      setView: (view) => (this.view = view),
      nextPuzzle: () => (this.puzzleSeed = (this.puzzleSeed % MAX_PUZZLE_SEED) + 1),
    });
  }

  get #options(): Options {
    return readOptions((name) => this.getAttribute(name)).options;
  }

  get #liveSession(): Session | undefined {
    this.#applyChanges();
    return this.#gameFault ? undefined : this.#session;
  }

  get #game(): Game | undefined {
    return this.#liveSession?.game;
  }

  async #loadEngine(): Promise<void> {
    try {
      this.#engine = await sharedEngine();
    } catch (error) {
      this.#loadFailure = messageOf(error);
      this.#emit('noughts-error', { message: this.#loadFailure, attribute: null });
    }
    this.#applyChanges();
    this.requestUpdate();
  }

  /** A property set before this class was defined hides its accessor. */
  #adoptEarlyProperties(): void {
    for (const name of ATTRIBUTES.map((name) => name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase()))) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #reflect(name: string, value: string | number | Unset): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #give<Name extends keyof Given>(name: Name, value: Given[Name]): void {
    this.#given[name] = value;
    this.#noteChange(name);
  }

  #noteChange(name: string): void {
    this.#changed.add(name);
    queueMicrotask(() => this.#applyChanges());
  }

  #applyChanges(): void {
    const changed = this.#changed;
    if (changed.size === 0 || !this.#engine) return;
    this.#changed = new Set();
    const touched = (names: string[]) => names.some((name) => changed.has(name));

    const { options, faults } = readOptions((name) => this.getAttribute(name));
    this.#optionFaults = faults;
    const fresh = faults.filter(({ attribute }) => changed.has(attribute));
    if (touched(this.#gameFault ? GAME_ATTRIBUTES : SESSION_ATTRIBUTES)) {
      this.#setUp(this.#engine, options);
      if (this.#gameFault) fresh.push(this.#gameFault);
    }
    this.requestUpdate();
    for (const fault of fresh) this.#emit('noughts-error', { ...fault, message: describeFault(fault) });
  }

  #setUp(engine: Engine, options: Options): void {
    const previous = this.#session && this.#applied && { game: this.#session.game, options: this.#applied };
    const game = setUpGame(engine, this.getAttribute('board'), options, this.#given, previous);
    if (!(game instanceof Game)) {
      // The other parts wait for the faulty one to be mended.
      Reflect.deleteProperty(this.#given, game.attribute);
      this.#gameFault = game;
      this.#session?.setActive(false);
      return;
    }
    this.#gameFault = null;
    this.#given = {};
    this.#applied = options;
    this.#session ??= new Session(engine, game, options, {
      redraw: () => this.requestUpdate(),
      changed: (game, cause) => this.#announceChange(game, cause),
      analysed: ({ state: { position } }, found) =>
        this.#emit('noughts-analysis', { ...structuredClone(found), position }),
      failed: (message) => this.#emit('noughts-error', { message, attribute: null }),
    });
    this.#session.setActive(this.isConnected);
    this.#session.load(game, options);
  }

  #announceChange({ state, states, ply, lastMove: cell }: Game, cause: Cause): void {
    const { position } = state;
    const side = states[ply - 1]?.turn;
    if ((cause === 'move' || cause === 'reply') && side && cell !== null) {
      this.#emit('noughts-move', { cell, side, position, computer: cause === 'reply' });
      const result = outcomeOf(state);
      if (result) this.#emit('noughts-end', { result, winningLines: structuredClone(state.winningLines), position });
    }
    this.#emit('noughts-change', { cause, position });
  }

  #emit<Name extends keyof NoughtsEventDetails>(name: Name, detail: NoughtsEventDetails[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

const describeFault = ({ attribute, message }: AttributeFault): string => `Bad ${attribute} attribute: ${message}`;

declare global {
  interface HTMLElementTagNameMap {
    'noughts-board': NoughtsBoard;
  }
}
