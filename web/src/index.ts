/** The package. Importing it defines `<noughts-board>` wherever there is a document. */
import './register.js';

export { NoughtsBoard } from './element.js';
export type { AttributeFault, BoardState, Shown, StateInput } from './element.js';
export * from './engine/index.js';
