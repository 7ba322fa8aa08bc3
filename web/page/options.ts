import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { NoughtsBoard } from '../src/element.js';
import type { BoardInfo, Cell, Level } from '../src/engine/types.js';
import { segmented } from '../src/view/buttons.js';

/** Sets some of the board's properties, as one step in the browser's history. */
export type Change = (properties: Partial<NoughtsBoard>) => void;

const LEVELS: Record<Level, [name: string, account: string]> = {
  beginner: ['Beginner', 'Misses things. You can beat it.'],
  casual: ['Casual', 'Blocks your lines, but plans little.'],
  strong: ['Strong', 'Looks several moves ahead.'],
  perfect: ['Perfect', 'Plays proven moves, and says so when it has to guess.'],
};

/** The longest puzzle on offer. */
export const longestPuzzle = ({ name }: BoardInfo): number => (name === '3x3' || name === '3x3x3' ? 3 : 7);

/** Only a board whose sides are all odd has one. */
export function centreOf({ width, height, depth }: BoardInfo): Cell | null {
  const cells = width * height * depth;
  return cells % 2 === 1 && cells > 1 ? (cells - 1) / 2 : null;
}

export function emptyPosition(info: BoardInfo, blockCentre: boolean): string {
  return info.cellNames.map((_, cell) => (blockCentre && cell === centreOf(info) ? '#' : '.')).join('');
}

const cellsOf = (position: string): string => position.replaceAll('/', '');

export const centreIsBlocked = (board: NoughtsBoard, info: BoardInfo): boolean =>
  cellsOf(board.startPosition)[centreOf(info) ?? -1] === '#';

const section = (title: string, content: unknown): TemplateResult =>
  html`<section aria-label=${title}>
    <h2 class="label">${title}</h2>
    ${content}
  </section>`;

export function renderOpponent(board: NoughtsBoard, change: Change): TemplateResult {
  const { computer, level } = board;
  const against = computer !== 'none';
  const opponents = [
    [true, 'Computer'],
    [false, 'A friend'],
  ] as const;
  const sides = [
    ['o', 'I play X'],
    ['x', 'I play O'],
  ] as const;
  const levels = Object.entries(LEVELS).map(([level, [name]]) => [level as Level, name] as const);
  return section('Opponent', [
    segmented(
      'Play against',
      opponents,
      against,
      (wanted) => wanted !== against && change({ computer: wanted ? 'o' : 'none' }),
    ),
    against
      ? html`${segmented('Your side', sides, computer, (computer) => change({ computer }))}
          <div class="levels">${segmented('Level', levels, level, (level) => change({ level }))}</div>
          <p class="note">${LEVELS[level][1]}</p>`
      : nothing,
  ]);
}

export function renderPuzzleLength(board: NoughtsBoard, info: BoardInfo, change: Change): TemplateResult {
  const lengths = Array.from({ length: longestPuzzle(info) }, (_, i) => [i + 1, i + 1] as const);
  return section(
    'Moves to win',
    segmented('Puzzle length', lengths, board.puzzleLength, (puzzleLength) => change({ puzzleLength })),
  );
}

export function renderRules(board: NoughtsBoard, info: BoardInfo, change: Change): TemplateResult {
  const puzzle = board.mode === 'puzzle';
  const blocked = centreIsBlocked(board, info);
  const centreless = centreOf(info) === null;
  const toggle = (name: string, account: string, on: boolean, set: (on: boolean) => void, disabled = false) =>
    html`<label class="toggle">
      <span>${name}<small class="note">${account}</small></span>
      <input type="checkbox" role="switch" .checked=${live(on)} ?disabled=${disabled} @change=${() => set(!on)} />
    </label>`;
  const usualStart = emptyPosition(info, blocked);
  return section('Rules', [
    toggle('Misère', 'Making a line loses', board.misere, (misere) => change({ misere })),
    puzzle
      ? nothing
      : toggle(
          'Block the centre',
          centreless ? 'This board has no centre' : 'Nobody may play there',
          blocked,
          (on) => change({ position: emptyPosition(info, on) }),
          centreless,
        ),
    puzzle || cellsOf(board.startPosition) === usualStart
      ? nothing
      : html`<button type="button" class="button" @click=${() => change({ position: usualStart })}>
          Start from an empty board
        </button>`,
  ]);
}

export const HELP: TemplateResult = html`<details>
  <summary>How to play, and keys</summary>
  <p>
    Take turns; X starts. A line may be straight or diagonal, on one layer or through all of them. Point at a cell to
    see its lines.
  </p>
  <dl>
    <dt><kbd>←</kbd><kbd>↑</kbd><kbd>↓</kbd><kbd>→</kbd></dt>
    <dd>Move about</dd>
    <dt><kbd>PgUp</kbd><kbd>PgDn</kbd></dt>
    <dd>Change layer</dd>
    <dt><kbd>Enter</kbd></dt>
    <dd>Play</dd>
    <dt><kbd>U</kbd><kbd>R</kbd></dt>
    <dd>Undo, redo</dd>
    <dt><kbd>[</kbd><kbd>]</kbd></dt>
    <dd>Turn the tower</dd>
  </dl>
</details>`;
