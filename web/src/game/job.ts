/** The background work for one position. It is aborted the moment that anything about the game changes. */
export class Job {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  /** `redraw` shows the work's progress. */
  constructor(readonly redraw: () => void) {}

  abort(): void {
    this.controller.abort();
  }

  /** Every wait goes through here, so an answer that was already on its way cannot reach a later position. */
  async wait<T>(work: Promise<T>): Promise<T> {
    const result = await work;
    this.signal.throwIfAborted();
    return result;
  }

  /** Like `wait`, but never so quick that the player misses what happened. */
  async waitVisibly<T>(work: Promise<T>): Promise<T> {
    const [result] = await this.wait(Promise.all([work, new Promise((done) => setTimeout(done, REPLY_PAUSE_MS))]));
    return result;
  }
}

export const REPLY_PAUSE_MS = 550;

const LONGEST_MS = 3_600_000;

/** The time limit after one more "Think longer". */
export const longer = (timeMs: number): number => Math.min(4 * timeMs, LONGEST_MS);
