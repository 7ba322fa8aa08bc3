export { loadEngine } from './engine.js';
export { InputError } from './errors.js';
export type * from './types.js';
