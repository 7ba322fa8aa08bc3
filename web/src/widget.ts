/** noughts.js, the classic script. */
import './register.js';
import { loadEngine } from './engine/engine.js';

(globalThis as { Noughts?: object }).Noughts ??= { loadEngine };
