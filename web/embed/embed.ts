/** Shows the board that the query string describes. */
import type { NoughtsBoard } from '../src/element.js';

const main = document.querySelector('main')!;
const Board = customElements.get('noughts-board') as typeof NoughtsBoard | undefined;
document.body.style.margin = '0';

if (Board) {
  const board = new Board();
  // Only the element's own attributes: a link must not be able to set `onclick` or `style`.
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (Board.observedAttributes.includes(name)) board.setAttribute(name, value);
  }
  main.append(board);
} else {
  main.textContent = 'The board could not be loaded: noughts.js must be served beside this page.';
}
