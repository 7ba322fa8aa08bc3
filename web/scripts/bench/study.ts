/** A tour of the page's tools for study on 4x4x4, where they have most to draw. It runs inside the browser. */

const GAME = '223 323 332 114 414 333 313 111 222 233 322 133 433 143 413 113 112 123';
const STEP_MS = 700;
const MOST_STEPS_WAITED = 60;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function* within(root: ParentNode, selector: string): Generator<Element> {
  yield* root.querySelectorAll(selector);
  for (const host of root.querySelectorAll('noughts-board, main > *')) {
    if (host.shadowRoot) yield* within(host.shadowRoot, selector);
  }
}

/** Waits for the control to appear, and then for what it starts. */
async function press(name: string): Promise<void> {
  const isNamed = (button: Element) => (button.ariaLabel ?? button.textContent).trim().startsWith(name);
  for (let waited = 0; waited < MOST_STEPS_WAITED; waited++) {
    const button = [...within(document, 'button:not(dialog:not([open]) *)')].find(isNamed);
    // Looking for it is no part of the page's work.
    await pause(0);
    (button as HTMLElement | undefined)?.click();
    await pause(STEP_MS);
    if (button) return;
  }
  throw new Error(`No button is called ${name}`);
}

async function saveGames(count: number): Promise<void> {
  const lines = [Array.from({ length: 6 }, (_, ply) => 7 * ply)];
  const game = { version: 1, board: '4x4x4', misere: false, first: 'x', position: '', lines, players: null };
  for (let index = 0; index < count; index++) {
    localStorage.setItem(`noughts.game.${index}`, JSON.stringify({ ...game, updated: new Date(index).toISOString() }));
    if (index % 50 === 0) await pause(0);
  }
}

export async function study(savedGames: number): Promise<void> {
  await saveGames(savedGames);
  await pause(STEP_MS);
  location.hash = `v=1&mode=analyze&board=4x4x4&moves=${GAME}&ply=11`;
  const tour = [
    ['Draw the', 'Draw the', 'Diagram', 'Flat', 'Download SVG', 'Download PNG', 'Close'],
    ['Game tree', 'Next level', 'Values', 'Values', 'SVG', 'PNG', 'Close'],
    ['Your games', 'Show older', 'Reopen'],
  ];
  for (const name of tour.flat()) await press(name);
  document.querySelector('noughts-board')?.play(63);
  await pause(STEP_MS);
  await press('Puzzles');
  await press('Next puzzle');
}
