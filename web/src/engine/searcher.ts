import type { Fault, JobKind, JobReport, JobRequest } from './bindings.js';
import { isFault, unwrap } from './errors.js';
import { HEARTBEAT_MS, type Reply, type Start } from './protocol.js';
import { startOnThisThread, startWorker, type Thread, type ThreadListener } from './threads.js';

/** Heartbeats missed before a worker is taken for dead. It doubles with each death, in case the machine is slow. */
const PATIENCE = 12;
const MAX_DEATHS = 4;

export interface JobOptions<Report> {
  timeMs?: number;
  signal?: AbortSignal;
  progressMs?: number;
  onProgress?: (report: Report) => void;
  /** The job is being run again from its start. */
  onRestart?: () => void;
}

interface Pending {
  start: Start;
  deaths: number;
  progress(report: object): void;
  restart(): void;
  resolve(report: object): void;
  reject(reason: unknown): void;
}

/** Runs jobs in one worker, which it starts when first needed and replaces if it dies. */
export class Searcher {
  private thread?: Thread;
  private hasSpoken = false;
  private workersForbidden = false;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private watchdog?: ReturnType<typeof setInterval>;
  private missedBeats = 0;
  private patience = PATIENCE;

  constructor(private readonly module: WebAssembly.Module) {}

  /** False once the jobs are known to run on the caller's thread. */
  get isParallel(): boolean {
    return !this.workersForbidden;
  }

  async run<Kind extends JobKind>(
    kind: Kind,
    request: JobRequest<Kind>,
    { timeMs = Infinity, signal, progressMs = 50, onProgress, onRestart }: JobOptions<JobReport<Kind>>,
  ): Promise<JobReport<Kind>> {
    signal?.throwIfAborted();
    const id = this.nextId++;
    const start: Start = { type: 'start', id, kind, request, timeMs, progressMs: onProgress ? progressMs : Infinity };
    const abort = () => this.cancel(id, signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      const report = await new Promise<object>((resolve, reject) => {
        const progress = (partial: object) => isFault(partial) || onProgress?.(partial as JobReport<Kind>);
        this.pending.set(id, { start, deaths: 0, progress, restart: () => onRestart?.(), resolve, reject });
        if (this.thread) this.thread.send(start);
        else this.startThread();
        this.watch();
      });
      return unwrap(report as JobReport<Kind> | Fault);
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  close(reason: Error): void {
    this.stopThread();
    for (const id of this.pending.keys()) this.take(id)?.reject(reason);
  }

  private take(id: number): Pending | undefined {
    const job = this.pending.get(id);
    this.pending.delete(id);
    this.watch();
    return job;
  }

  private cancel(id: number, reason: unknown): void {
    this.thread?.send({ type: 'cancel', id });
    this.take(id)?.reject(reason);
  }

  private startThread(): void {
    let thread: Thread | undefined;
    // A thread that has been replaced may still have messages on their way.
    const listener: ThreadListener = {
      reply: (reply) => this.thread === thread && this.receive(reply),
      died: () => this.thread === thread && this.recover('its worker stopped'),
    };
    this.hasSpoken = false;
    this.missedBeats = 0;
    try {
      this.thread = thread = (this.workersForbidden ? startOnThisThread : startWorker)(listener);
      thread.send({ type: 'load', module: this.module });
    } catch (error) {
      return this.recover(String(error));
    }
    for (const job of this.pending.values()) thread.send(job.start);
  }

  private stopThread(): void {
    this.thread?.stop();
    this.thread = undefined;
  }

  private receive(reply: Reply): void {
    if (reply.type === 'crashed') return this.recover(reply.cause, reply.id);
    this.hasSpoken = true;
    this.missedBeats = 0;
    if (reply.type === 'done') this.take(reply.id)?.resolve(reply.report);
    if (reply.type !== 'progress') return;
    try {
      this.pending.get(reply.id)?.progress(reply.report);
    } catch (error) {
      this.cancel(reply.id, error);
    }
  }

  /** Replaces the thread and runs the jobs again, except for one that brought it down. */
  private recover(cause: string, culprit?: number): void {
    this.stopThread();
    if (!this.hasSpoken) this.workersForbidden = true;
    for (const [id, job] of this.pending) {
      const isSuspect = culprit === undefined && ++job.deaths > MAX_DEATHS;
      if (id === culprit || isSuspect) this.take(id)?.reject(new Error(`The search failed: ${cause}`));
      else job.restart();
    }
    if (this.pending.size > 0) this.startThread();
  }

  /** Watches the worker, and holds Node's process open, exactly while there are jobs. */
  private watch(): void {
    const busy = this.pending.size > 0;
    this.thread?.keepAlive?.(busy);
    if (busy) {
      this.watchdog ??= setInterval(() => this.checkPulse(), HEARTBEAT_MS);
    } else {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
      this.missedBeats = 0;
    }
  }

  // Counts beats, not time, so that a suspended page does not blame its worker on waking.
  private checkPulse(): void {
    if (this.workersForbidden || ++this.missedBeats <= this.patience) return;
    this.patience = Math.min(2 * this.patience, PATIENCE << MAX_DEATHS);
    // Silence shows no ban, so the next thread is a worker too.
    this.hasSpoken = true;
    this.recover('its worker does not answer');
  }
}
