import { type IDBPDatabase, openDB } from 'idb';
import { Slot } from '../state/storage.js';
import { BLANK, isOutdated, type ProblemsState, readingFrom } from './state.js';

const VERSION = 1;
/** A longer text would crowd the saved games out of local storage, so it goes to IndexedDB. */
const LONGEST_IN_SLOT = 100_000;
/** Other browser tabs may still want the long texts that they saved. */
const SPARE_TEXTS = 4;
const TEXTS = 'texts';
const BOXES = ['input', 'yours'] as const;

type Box = (typeof BOXES)[number];

/** Keeps the view's state on this device: for this browser tab, and as the start of the next one. */
export class ProblemsStore {
  private readonly slots = [new Slot('problems', VERSION, 'sessionStorage'), new Slot('problems', VERSION)];
  /** Sorts by age. */
  private readonly visit = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  private readonly long: Partial<Record<Box, { key: string; text: string }>> = {};
  private database?: Promise<IDBPDatabase>;
  private latest = BLANK;
  private writing: Promise<boolean> = Promise.resolve(true);

  /** `lost` is set if a long text is no longer there. */
  async load(): Promise<{ state: ProblemsState; lost: boolean }> {
    const own = this.slots[0].read();
    const stored = Object(own ?? this.slots[1].read()) as Record<string, unknown>;
    const [input, yours] = await Promise.all(BOXES.map((box) => this.loadText(box, stored[box], own !== undefined)));
    const state: ProblemsState = {
      input: input ?? '',
      yours: yours ?? '',
      // An older input is not kept: any text that differs from this one will do for it.
      yoursFor: stored.outdated === true ? `older ${input?.length}` : input || null,
      reading: readingFrom(stored.reading),
      opened: Number.isInteger(stored.opened) ? (stored.opened as number) : null,
    };
    return { state, lost: input === null || yours === null };
  }

  /** Whether all of it is safe. A short state is written before this returns. */
  save(state: ProblemsState): Promise<boolean> {
    this.latest = state;
    if (!BOXES.some((box) => this.needsWriting(state, box))) return Promise.resolve(this.writeSlots(state));
    // One long write at a time, and only ever of the latest text.
    return (this.writing = this.writing.then(() => this.writeLong()));
  }

  private async open(): Promise<IDBPDatabase> {
    return (this.database ??= openDB('noughts-problems', VERSION, {
      upgrade: (made) => made.createObjectStore(TEXTS),
    }));
  }

  /** Another browser tab's long text is saved again as this one's own. */
  private async loadText(box: Box, stored: unknown, isOwn: boolean): Promise<string | null> {
    if (typeof stored === 'string') return stored;
    const { key } = Object(stored) as { key?: unknown };
    if (typeof key !== 'string') return '';
    try {
      const text: unknown = await (await this.open()).get(TEXTS, key);
      if (typeof text !== 'string') return null;
      if (isOwn) this.long[box] = { key, text };
      return text;
    } catch {
      return null;
    }
  }

  private needsWriting(state: ProblemsState, box: Box): boolean {
    return state[box].length > LONGEST_IN_SLOT && state[box] !== this.long[box]?.text;
  }

  private writeSlots(state: ProblemsState): boolean {
    const text = (box: Box) => (state[box].length > LONGEST_IN_SLOT ? { key: this.long[box]?.key } : state[box]);
    const { reading, opened } = state;
    const value = { input: text('input'), yours: text('yours'), outdated: isOutdated(state), reading, opened };
    const written = this.slots.map((slot) => slot.write(value)).includes(true);
    for (const box of BOXES) if (state[box].length <= LONGEST_IN_SLOT) this.forget(box);
    return written;
  }

  private forget(box: Box): void {
    const key = this.long[box]?.key;
    this.long[box] = undefined;
    if (key)
      this.open()
        .then((database) => database.delete(TEXTS, key))
        .catch(() => {});
  }

  private async writeLong(): Promise<boolean> {
    try {
      const database = await this.open();
      for (let box; (box = BOXES.find((each) => this.needsWriting(this.latest, each)));) {
        const entry = { key: `${this.visit}-${box}`, text: this.latest[box] };
        await database.put(TEXTS, entry.text, entry.key);
        this.long[box] = entry;
      }
      const written = this.writeSlots(this.latest);
      const others = (await database.getAllKeys(TEXTS)).filter(
        (key) => !BOXES.some((box) => this.long[box]?.key === key),
      );
      for (const key of others.slice(0, -SPARE_TEXTS)) await database.delete(TEXTS, key);
      return written;
    } catch {
      return false;
    }
  }
}
