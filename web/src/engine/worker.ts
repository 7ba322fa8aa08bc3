/** The worker's script, in a browser or in Node. */
import type { Command } from './protocol.js';
import { Scheduler } from './scheduler.js';

const nodePort = globalThis.process?.getBuiltinModule('node:worker_threads').parentPort;
const port = (nodePort ?? self) as unknown as MessagePort;

const hasFewCores = !nodePort && navigator.hardwareConcurrency <= 2;
const scheduler = new Scheduler((reply) => port.postMessage(reply), hasFewCores);
port.onmessage = (event: MessageEvent<Command>) => scheduler.receive(event.data);
port.onmessageerror = () => port.postMessage({ type: 'crashed', cause: 'a message could not be read' });
