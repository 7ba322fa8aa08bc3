/** noughts.js, the classic script. */
import { loadEngine } from './engine/engine.js';
import './register.js';

(globalThis as { Noughts?: object }).Noughts ??= { loadEngine };
