export { loadEngine } from './engine.js';
export { explain, InputError, type Remedies } from './errors.js';
export type * from './types.js';
