import { html, type PropertyValues, type TemplateResult } from 'lit';
import {
  type AttributeFault,
  ATTRIBUTES,
  GAME_ATTRIBUTES,
  type Options,
  propertyOf,
  readOptions,
  SESSION_ATTRIBUTES,
  STATE_ATTRIBUTES,
} from './element/attributes.js';
import type { NoughtsEventDetails } from './element/events.js';
import { readState } from './element/loading.js';
import { ReflectingElement, type Unset } from './element/reflecting.js';
import { type Given, setUpGame } from './element/setup.js';
import { misspellingsIn } from './element/spelling.js';
import {
  type BoardState,
  type Shown,
  type ShownMistake,
  shownOf,
  type StateInput,
  stateOf,
  variationsOf,
} from './element/state.js';
import { sharedEngine } from './engine/shared.js';
import type { Cell, Engine } from './engine/types.js';
import { Game, hasMarks, outcomeOf } from './game/game.js';
import { type Cause, Session } from './game/session.js';
import { MAX_PUZZLE_SEED } from './game/settings.js';
import { messageOf, nameCells } from './game/wording.js';
import { renderFrame } from './view/frame.js';
import { revealCurrentMoves } from './view/move-list.js';
import { type Scene, sceneOf } from './view/scene.js';
import { Scheme } from './view/scheme.js';
import { Stage } from './view/stage.js';
import { widgetStyles } from './view/styles/index.js';
import { guardDoubleTaps } from './view/taps.js';

export type { AttributeFault } from './element/attributes.js';
export type * from './element/events.js';
export type { BoardState, Shown, ShownMistake, StateInput } from './element/state.js';

/** A state that took longer than this to load is drawn in a task of its own. */
const SLOW_LOAD_MS = 8;

/** `<noughts-board>`: a board to play, analyse, solve puzzles on, or look at. */
export class NoughtsBoard extends ReflectingElement {
  static override styles = widgetStyles;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  readonly #stage = new Stage(this);
  readonly #scheme = new Scheme(this);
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
  /** The position that was given when the game was found at fault. */
  #refused?: string;
  /** A state that was given before the engine had loaded. */
  #waiting?: StateInput;
  #ownPuzzle = false;
  #drawsLater = false;
  /** What the last `noughts-update` stood for. */
  #announced = '';

  constructor() {
    super();
    guardDoubleTaps(this);
    // The element is told only of the attributes that it knows.
    new MutationObserver((changes) =>
      this.#checkSpelling(changes.map(({ attributeName }) => attributeName ?? '')),
    ).observe(this, { attributes: true });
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

  /** Every line that was tried, the main one first, as in `22 11 33, 22 12`. Empty where `moves` is the only one. */
  get variations(): string {
    const game = this.#game;
    return game ? variationsOf(game) : (this.#given.variations ?? '');
  }
  set variations(value: string | Unset) {
    this.#give('variations', String(value ?? ''));
  }

  /** The mistake that the panel is showing, if any. */
  get mistake(): ShownMistake | null {
    const { mistake, game } = this.#liveSession ?? {};
    return mistake && game ? { ...mistake, position: game.states[mistake.ply].position } : null;
  }

  /** What is drawn on each cell. */
  get scene(): Scene | null {
    const session = this.#liveSession;
    return session ? structuredClone(sceneOf(session)) : null;
  }

  /** All that `load` needs to bring this board back. Null until `ready` settles, and while there is no game to show. */
  get state(): BoardState | null {
    const session = this.#liveSession;
    return session ? stateOf(session, this.view, this.#ownPuzzle) : null;
  }
  set state(value: StateInput | Unset) {
    this.#report(this.load(value ?? {}));
  }

  /** What is on screen, which differs from the game while it is edited or a line is stepped through. */
  get shown(): Shown | null {
    const { state } = this;
    return state && this.#session ? shownOf(this.#session, state) : null;
  }

  /** Settles once the engine has loaded, or has failed to and `noughts-error` has said why. */
  get ready(): Promise<void> {
    return (this.#ready ??= this.#loadEngine());
  }

  /**
   * Replaces the whole state; what is left out takes its default. Keeps as much as is sound, and returns what was
   * wrong with the rest. Before `ready` settles the state waits, and its faults are sent as `noughts-error`.
   */
  load(state: StateInput): AttributeFault[] {
    if (!this.#engine) {
      this.#waiting = state;
      return [];
    }
    const began = performance.now();
    const { game, options, attributes, draft, replies, faults } = readState(this.#engine, state);
    this.#drawsLater ||= performance.now() - began > SLOW_LOAD_MS;
    this.#write(attributes);
    this.#changed = new Set([...this.#changed].filter((name) => !STATE_ATTRIBUTES.includes(name)));
    this.#readOptions();
    this.#ownPuzzle = hasMarks(game.start) && attributes['puzzle-seed'] === null;
    const session = this.#prepareSession(this.#engine, game, options);
    session.opponent.recall(game, replies);
    session.load(game, options, draft);
    return faults;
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

  /** Gives the keyboard to the board. */
  override focus(): void {
    void this.updateComplete.then(() => this.#stage.takeFocus());
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'position' || name === 'moves' || name === 'ply' || name === 'variations')
      this.#give(name, value ?? '');
    else if (old !== value) this.#noteChange(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptEarlyProperties();
    this.#checkSpelling(this.getAttributeNames());
    void this.ready;
    this.#session?.setActive(!this.#gameFault);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session?.setActive(false);
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.#drawsLater) await new Promise((done) => setTimeout(done));
    this.#drawsLater = false;
    await super.scheduleUpdate();
  }

  protected override update(changes: PropertyValues): void {
    const root = this.shadowRoot;
    const focused = root?.activeElement;
    this.#stage.view = this.view;
    this.#stage.fit = this.fit;
    super.update(changes);
    if (root) revealCurrentMoves(root);
    // A control that removes itself, as Done does, hands the keyboard to the board.
    if (focused && !focused.isConnected) queueMicrotask(() => this.#stage.takeFocus());
  }

  protected override updated(): void {
    const now = JSON.stringify([this.state, this.shown]);
    if (now === this.#announced) return;
    this.#announced = now;
    if (this.#session) this.#emit('noughts-update', null);
  }

  protected override render(): TemplateResult {
    const faults = this.#gameFault ? [this.#gameFault, ...this.#optionFaults] : this.#optionFaults;
    const frame = renderFrame({
      session: this.#gameFault ? undefined : this.#session,
      stage: this.#stage,
      theme: this.theme === 'auto' ? this.#scheme.theme : this.theme,
      fit: this.fit,
      errors: this.#loadFailure ? [this.#loadFailure] : faults.map(describeFault),
      setView: (view) => (this.view = view),
      setHints: (hints) => (this.hints = hints),
      editOn: (board) => this.load({ ...this.state, board, position: '', moves: '', ply: 0, variations: '' }),
      nextPuzzle: this.#ownPuzzle ? null : () => this.#nextPuzzle(),
    });
    return html`${this.#scheme.render()}${frame}`;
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
    if (this.#waiting) this.state = this.#waiting;
    this.#applyChanges();
    this.requestUpdate();
  }

  /** A property set before this class was defined hides its accessor. */
  #adoptEarlyProperties(): void {
    for (const name of [...ATTRIBUTES.map(propertyOf), 'state']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Brings attributes into line with the session, without taking that for a change by the host. */
  #write(attributes: Record<string, string | null>): void {
    const pending = new Set(this.#changed);
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) this.removeAttribute(name);
      else if (value !== this.getAttribute(name)) this.setAttribute(name, value);
    }
    this.#changed = pending;
  }

  #give<Name extends keyof Given>(name: Name, value: Given[Name]): void {
    this.#given[name] = value;
    this.#noteChange(name);
  }

  #checkSpelling(names: string[]): void {
    for (const { attribute } of misspellingsIn(names)) this.#noteChange(attribute);
  }

  #readOptions(): { options: Options; faults: AttributeFault[] } {
    const { options, faults } = readOptions((name) => this.getAttribute(name));
    this.#optionFaults = [...faults, ...misspellingsIn(this.getAttributeNames())];
    return { options, faults: this.#optionFaults };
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

    const { options, faults } = this.#readOptions();
    const fresh = faults.filter(({ attribute }) => changed.has(attribute));
    // A position that was refused may be possible with the other side first.
    if (this.#gameFault?.attribute === 'position' && changed.has('first')) {
      this.#given.position ??= this.#refused;
      changed.add('position');
    }
    if (touched(this.#gameFault ? GAME_ATTRIBUTES : SESSION_ATTRIBUTES)) {
      this.#setUp(this.#engine, options, changed.has('puzzle-seed') && this.hasAttribute('puzzle-seed'));
      if (this.#gameFault) fresh.push(this.#gameFault);
    }
    this.#session?.setHints(this.hints);
    this.requestUpdate();
    this.#report(fresh);
  }

  #setUp(engine: Engine, options: Options, seeded: boolean): void {
    const previous = this.#session && this.#applied && { game: this.#session.game, options: this.#applied };
    const game = setUpGame(engine, this.getAttribute('board'), options, this.#given, previous);
    if (!(game instanceof Game)) {
      // The other parts wait for the faulty one to be mended.
      this.#refused = this.#given.position;
      Reflect.deleteProperty(this.#given, game.attribute);
      this.#gameFault = game;
      this.#session?.setActive(false);
      return;
    }
    const sameStart = previous?.options.mode === options.mode && previous.game.keyAt(0) === game.keyAt(0);
    if (!sameStart) this.#ownPuzzle = hasMarks(game.start) && !seeded;
    this.#prepareSession(engine, game, options).setUp(game, options);
  }

  #prepareSession(engine: Engine, game: Game, options: Options): Session {
    this.#gameFault = null;
    this.#given = {};
    this.#applied = options;
    const session = (this.#session ??= new Session(engine, game, options, {
      redraw: () => this.requestUpdate(),
      changed: (game, cause) => this.#announceChange(game, cause),
      analysed: ({ state: { position } }, found) =>
        this.#emit('noughts-analysis', { ...structuredClone(found), position }),
      puzzled: (outcome) => this.#emit('noughts-puzzle', { outcome }),
      failed: (message) => this.#emit('noughts-error', { message, attribute: null }),
    }));
    session.setHints(options.hints);
    session.setActive(this.isConnected);
    return session;
  }

  #nextPuzzle(): void {
    if (this.dispatchEvent(new CustomEvent('noughts-next-puzzle', { bubbles: true, composed: true, cancelable: true })))
      this.puzzleSeed = (this.puzzleSeed % MAX_PUZZLE_SEED) + 1;
  }

  #report(faults: AttributeFault[]): void {
    for (const fault of faults) this.#emit('noughts-error', { ...fault, message: describeFault(fault) });
  }

  #announceChange({ state, states, ply, first, lastMove: cell }: Game, cause: Cause): void {
    // The editor and the puzzle generator choose who moved first.
    if (this.#applied && first !== this.#applied.first) {
      this.#applied = { ...this.#applied, first };
      this.#write({ first });
    }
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
