import type { Cell } from '../engine/types.js';
import { placeOf } from '../game/wording.js';
import type { Layout } from './layout.js';

const ARROWS: Record<string, ['x' | 'y', number] | undefined> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowUp: ['y', -1],
  ArrowDown: ['y', 1],
};

/** The cell that a key moves the focus to, or null if the key is not for that. Arrows follow the screen. */
export function cellAfterKey(layout: Layout, cell: Cell, key: string): Cell | null {
  const { board, across, down, slanted } = layout;
  const sizes = { layer: board.depth, row: board.height, column: board.width };
  const place = placeOf(board, cell);
  const arrow = ARROWS[key];

  if (arrow) {
    const [axis, direction] = arrow;
    const columnsRunSideways = Math.abs(across.x) >= Math.abs(down.x);
    const along = columnsRunSideways === (axis === 'x') ? 'column' : 'row';
    place[along] += direction * Math.sign((along === 'column' ? across : down)[axis]);
    if (place[along] < 0 || place[along] >= sizes[along]) {
      // Past a layer's edge lies the next layer: below it in the tower, beside it in the flat view.
      if (axis !== (slanted ? 'y' : 'x')) return cell;
      place[along] = (place[along] + sizes[along]) % sizes[along];
      place.layer += direction;
    }
  } else if (board.depth === 1) return null;
  else if (key === 'PageUp') place.layer--;
  else if (key === 'PageDown') place.layer++;
  else if (/^[1-9]$/.test(key)) place.layer = Number(key) - 1;
  else return null;

  if (place.layer < 0 || place.layer >= board.depth) return cell;
  return (place.layer * board.height + place.row) * board.width + place.column;
}
