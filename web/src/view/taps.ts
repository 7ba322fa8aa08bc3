const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

interface Tap {
  control?: Element;
  /** A control may be reused for another purpose, as Try again is for Undo. */
  label?: string | null;
  event: MouseEvent;
}

function tapOf(event: MouseEvent): Tap {
  const find = (selector: string) =>
    event.composedPath().find((target): target is Element => target instanceof Element && target.matches(selector));
  const control = find('label') ?? find('button, a, summary');
  return { control, label: control?.textContent, event };
}

/** Drops the second half of a double tap when the first has put something else under the finger. */
export function guardDoubleTaps(area: EventTarget): void {
  let last: Tap | undefined;
  const onClick = (event: MouseEvent) => {
    // The keyboard and scripts click nowhere.
    if (event.detail === 0) return;
    const tap = tapOf(event);
    if (last?.control && (tap.control !== last.control || tap.label !== last.label)) {
      const { timeStamp, screenX, screenY } = last.event;
      const near = Math.hypot(event.screenX - screenX, event.screenY - screenY) < DOUBLE_TAP_PX;
      // The system counts a mouse's clicks, but not every browser counts taps.
      const soon = (event as PointerEvent).pointerType !== 'mouse' && event.timeStamp - timeStamp < DOUBLE_TAP_MS;
      if (near && (event.detail === 2 || soon)) {
        event.preventDefault();
        return event.stopImmediatePropagation();
      }
    }
    last = tap;
  };
  area.addEventListener('click', onClick as EventListener, { capture: true });
}
