// The gate comes first, since it has to run before Lit does.
import { closeGate } from './element/gate.js';
import { NoughtsBoard } from './element.js';

/** Why boards cannot work on this page. Each then shows this in its place. */
export const obstacle = closeGate();

// There is no document on a server, and a page may include the script twice.
if (typeof document !== 'undefined' && !customElements.get('noughts-board')) {
  customElements.define('noughts-board', NoughtsBoard);
}
