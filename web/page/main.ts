import { useWorkerPool } from '../src/engine/shared.js';
import '../src/register.js';
import { App } from './app.js';
import './embed-dialog/index.js';
import './problems/index.js';

useWorkerPool();
new App(document.body).start();
document.getElementById('not-loaded')?.remove();
