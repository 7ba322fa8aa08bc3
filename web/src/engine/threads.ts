/** The places where a scheduler can run. */
import workerSource from '#built/worker';
import type { Command, Reply } from './protocol.js';
import { Scheduler } from './scheduler.js';

export interface Thread {
  send(command: Command): void;
  /** Tells Node whether the process must wait for this thread. */
  keepAlive?(needed: boolean): void;
  stop(): void;
}

export interface ThreadListener {
  reply(reply: Reply): void;
  died(): void;
}

// One address for good: revoking it while a worker is starting fails in some browsers.
let workerUrl: string | undefined;

function startWebWorker(listener: ThreadListener): Thread {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const worker = new Worker(workerUrl, { name: 'noughts' });
  worker.onmessage = (event: MessageEvent<Reply>) => listener.reply(event.data);
  worker.onerror = (event) => {
    // Handled here, so the host page's error reporting need not hear of it.
    event.preventDefault();
    listener.died();
  };
  return { send: (command) => worker.postMessage(command), stop: () => worker.terminate() };
}

function startNodeWorker(listener: ThreadListener): Thread {
  // Not an import, which bundlers would try to resolve for the browser.
  const { Worker } = globalThis.process.getBuiltinModule('node:worker_threads');
  const worker = new Worker(workerSource, { eval: true, execArgv: [] });
  worker.on('message', listener.reply).on('error', listener.died).on('exit', listener.died);
  return {
    send: (command) => worker.postMessage(command),
    keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

/** Where workers are forbidden, this throws or the worker dies without a word. */
export function startWorker(listener: ThreadListener): Thread {
  return typeof Worker === 'function' ? startWebWorker(listener) : startNodeWorker(listener);
}

export function startOnThisThread(listener: ThreadListener): Thread {
  // Replies wait for the scheduler to finish its slice, as they would from a worker.
  const scheduler = new Scheduler((reply) => queueMicrotask(() => listener.reply(reply)));
  return { send: (command) => scheduler.receive(command), stop: () => scheduler.stop() };
}
