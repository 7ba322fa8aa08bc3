import { html, svg, type TemplateResult } from 'lit';
import type { BoardInfo, State } from '../../src/engine/types.js';
import { placeOf } from '../../src/game/wording.js';

const CELL = 12;
const LAYER_GAP = 5;

/** A small picture of a position, with a cube's layers side by side. */
export function renderThumbnail(board: BoardInfo, { cells, winningLines }: State): TemplateResult {
  const layerWidth = board.width * CELL + LAYER_GAP;
  const [width, height] = [board.depth * layerWidth - LAYER_GAP, board.height * CELL];
  const winning = new Set(winningLines.flat());
  const paths = { tiles: '', winning: '', x: '', o: '' };
  [...cells].forEach((mark, cell) => {
    const { layer, row, column } = placeOf(board, cell);
    const corner = `M${layer * layerWidth + column * CELL} ${row * CELL}`;
    paths[winning.has(cell) ? 'winning' : 'tiles'] += `${corner}m.5 .5h11v11h-11z`;
    if (mark === 'x') paths.x += `${corner}m3.3 3.3l5.4 5.4m0-5.4l-5.4 5.4`;
    if (mark === 'o') paths.o += `${corner}m6 3a3 3 0 0 0 0 6a3 3 0 0 0 0-6`;
  });
  return html`<svg
    class="thumbnail"
    width=${width}
    height=${height}
    viewBox="0 0 ${width} ${height}"
    aria-hidden="true"
  >
    ${Object.entries(paths).map(([name, path]) => svg`<path class=${name} d=${path} />`)}
  </svg>`;
}
