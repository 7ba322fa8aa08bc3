import { NoughtsBoard } from './element.js';

// There is no document on a server, and a page may include the script twice.
if (typeof document !== 'undefined' && !customElements.get('noughts-board')) {
  customElements.define('noughts-board', NoughtsBoard);
}
