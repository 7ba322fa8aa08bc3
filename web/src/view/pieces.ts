import { nothing, svg, type TemplateResult } from 'lit';
import type { Cell, Side } from '../engine/types.js';
import { movesIn } from '../game/wording.js';
import { centreOf, type Layout } from './layout.js';
import { pathThrough } from './plates.js';
import type { CellValue, Scene, SceneCell } from './scene.js';

/** A line through the cell under the pointer that someone can still complete. */
export interface OpenLine {
  side: Side | null;
  cells: Cell[];
}

/** Marks are drawn in a square of side 100 about the origin. */
const SHAPES: Record<string, string | undefined> = {
  x: 'M-20-20L20 20M20-20L-20 20',
  o: 'M0-23a23 23 0 0 0 0 46 23 23 0 0 0 0-46',
};
/** Below this many pixels a cell has room for a letter, not a word. */
const WORDY_CELL = 52;

/** What lies over the cells: lines, marks, values and badges. */
export function renderPieces(layout: Layout, scene: Scene, open: OpenLine[], pointed: Cell | null): TemplateResult {
  const { state, tactics, cells, ghost } = scene;
  const line = (cells: Cell[], look: string) =>
    svg`<path class=${look} d=${pathThrough(cells.map((cell) => centreOf(layout, cell)))} />`;
  // Across side-by-side layers a line would be a zigzag, so there only its cells light up.
  const perLayer = layout.board.width * layout.board.height;
  const straight = ({ cells }: OpenLine) =>
    layout.slanted || new Set(cells.map((cell) => Math.floor(cell / perLayer))).size === 1;
  const threatened = state.liveLines.filter(
    ({ side, missing }) =>
      missing.length === 1 && tactics.some((tactic) => tactic.kind === 'threat' && tactic.side === side),
  );

  return svg`
    <g>${open.filter(straight).map(({ side, cells }) => line(cells, `open-line ${side ?? ''}`))}</g>
    <g>${threatened.filter(straight).map(({ side, cells }) => line(cells, `threat-line ${side}`))}</g>
    ${state.winningLines.map(
      (line) => svg`<path class="winning-line ${state.cells[line[0]]}" part="winning-line" pathLength="1"
        stroke-width=${Math.max(4, layout.size / 13)} d=${pathThrough(line.map((cell) => centreOf(layout, cell)))} />`,
    )}
    ${cells.map((cell) => {
      const { x, y } = centreOf(layout, cell.cell);
      const hovered = cell.cell === pointed && cell.playable && cell.mark === '.' && !cell.value;
      return svg`<g transform="translate(${x} ${y})">
        ${renderMark(layout, cell.mark, cell.winning ? 'winning' : '')}
        ${hovered && ghost ? renderMark(layout, ghost, 'ghost') : nothing}
        ${cell.value ? renderValue(layout, cell.value) : nothing}${renderBadge(layout, cell)}
      </g>`;
    })}`;
}

function renderMark({ size, squash, slanted }: Layout, mark: string, look: string): unknown {
  const shape = SHAPES[mark];
  if (!shape) return nothing;
  // Marks lean less than the plates and never turn with them, so that an X stays an X.
  const scale = size / 100;
  const lean = slanted ? Math.min(1, squash * 1.25) : 1;
  return svg`<g transform="scale(${scale} ${scale * lean})"><g class="mark ${mark} ${look}" part="mark mark-${mark}">
    <path class="mark-edge" d=${shape} transform="translate(0 ${slanted ? 5 : 1.5})" />
    <path d=${shape} transform="translate(0 ${slanted ? -3 : -1})" />
  </g></g>`;
}

function renderValue({ size, squash }: Layout, { kind, plies, best }: CellValue): TemplateResult {
  const [word, letter] = { win: ['Win', 'W'], loss: ['Loss', 'L'], draw: ['Draw', '='], unknown: ['?', '?'] }[kind];
  const length = plies ? movesIn(plies) : '';
  const text = size < WORDY_CELL ? `${letter}${length}` : `${word} ${length}`.trim();
  const font = Math.max(10.5, Math.min(17, size * squash * 0.34, size / 5));
  const [width, height] = [font * (text.length * 0.54 + 1), font * 1.55];
  return svg`<g class="value ${kind} ${best ? 'best' : ''}" part="value">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${height / 2} />
    <text font-size=${font}>${text}</text>
  </g>`;
}

function renderBadge({ size, squash, slanted }: Layout, { step, mark, tactic }: SceneCell): unknown {
  if (!step && !tactic) return nothing;
  const radius = Math.max(6, Math.min(11, size / 9.5));
  const [x, y] = slanted ? [size * 0.38, -size * squash * 0.22] : [size * 0.31, -size * 0.31];
  return svg`<g transform="translate(${x} ${y}) scale(${radius / 10})">${badge(step ?? tactic?.kind, tactic?.side ?? mark)}</g>`;
}

/** A disc of radius 10 that shows a threat, a fork or a number. */
export function badge(content: 'threat' | 'fork' | number | undefined, side: string): TemplateResult {
  const numbered = typeof content === 'number';
  return svg`<g class="badge ${numbered ? 'step' : side}"><circle r="10" />${
    numbered
      ? svg`<text font-size="13">${content}</text>`
      : svg`<path d=${content === 'threat' ? 'M0-5V1M0 5v.1' : 'M0 5.5V1L-4-4M0 1L4-4'} />`
  }</g>`;
}
