import { onAbort } from './abort.js';
import type { Bindings, SearchRequest } from './bindings.js';
import { unwrap } from './errors.js';
import type { JobOptions, Searcher } from './searcher.js';
import type { Analysis } from './types.js';

/** Splits one analysis between searchers, and joins what they find. */
export async function analyzeInShares(
  bindings: Bindings,
  searchers: Searcher[],
  request: SearchRequest & { distance: boolean },
  { timeMs, signal, onProgress }: JobOptions<Analysis>,
): Promise<Analysis> {
  signal?.throwIfAborted();
  const latest = new Map<number, Analysis>();
  const merged = (): Analysis => {
    const shares = searchers.flatMap((_, share) => latest.get(share) ?? []);
    const complete = shares.length === searchers.length && shares.every((share) => share.complete);
    return { ...unwrap(bindings.merge(request, shares)), complete };
  };

  // One share's failure ends the others too.
  const all = new AbortController();
  const stopListening = onAbort(signal, () => all.abort(signal?.reason));
  let running = searchers.length;
  try {
    await Promise.all(
      searchers.map(async (searcher, share) => {
        const record = (analysis: Analysis) => {
          latest.set(share, analysis);
          if (running > 0 && !all.signal.aborted) onProgress?.(merged());
        };
        const options = { timeMs, signal: all.signal, onProgress: onProgress && record };
        const analysis = await searcher.run('analyze', { ...request, share, shares: searchers.length }, options);
        running--;
        record(analysis);
      }),
    );
    return merged();
  } finally {
    stopListening();
    all.abort();
  }
}
