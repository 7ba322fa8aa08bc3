const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls back when the signal aborts, until the returned function is called. All who watch one signal share one
 * listener, since thousands of listeners take quadratic time to add and make Node warn of a leak.
 */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (!signal) return () => {};
  const callbacks = watchers.get(signal) ?? new Set();
  if (!watchers.has(signal)) {
    watchers.set(signal, callbacks);
    signal.addEventListener('abort', () => callbacks.forEach((each) => each()), { once: true });
  }
  callbacks.add(callback);
  return () => callbacks.delete(callback);
}
