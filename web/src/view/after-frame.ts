/** A hidden tab draws no frames. */
const LONGEST_WAIT_MS = 100;

/** Settles in a task of its own, once the browser has drawn what there is to draw. */
export const afterFrame = (): Promise<void> =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_WAIT_MS);
  });
