import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ValuePacer } from '../../src/view/value-pacer.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 16));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Gives what is drawn in each frame, from when a scene is shown until the pacer asks for no more. */
function setUp(size) {
  let [scene, frames] = [null, []];
  const draw = () => frames.push(pacer.cellsToDraw(scene).map(({ value }) => value?.kind));
  const pacer = new ValuePacer({ requestUpdate: draw });
  return (position, kind) => {
    scene = { state: { position, turn: 'x' }, cells: Array.from({ length: size }, () => ({ value: { kind } })) };
    frames = [];
    draw();
    vi.runAllTimers();
    return frames;
  };
}
const countsOf = (frames, kind) => frames.map((cells) => cells.filter((each) => each === kind).length);

test('a large board gets its values a few at a time, and keeps the old ones meanwhile', () => {
  const show = setUp(64);
  expect(countsOf(show('a', 'unknown'), 'unknown')).toEqual([16, 32, 48, 64]);
  expect(countsOf(show('a', 'win'), 'unknown')).toEqual([48, 32, 16, 0]);
});

test('no frame shows a value of another position', () => {
  const show = setUp(64);
  show('a', 'win');
  const frames = show('b', 'loss');
  expect(countsOf(frames, 'win')).toEqual([0, 0, 0, 0]);
  expect(countsOf(frames, 'loss').at(-1)).toBe(64);
});

test('a small board gets them all at once', () => {
  expect(countsOf(setUp(27)('a', 'win'), 'win')).toEqual([27]);
});
