import { bytes, MAX_TEXT_BYTES } from './arguments.js';

/** A few milliseconds of encoding. */
const CHARACTERS_AT_ONCE = 1 << 19;

export const isLong = (value: unknown): value is string =>
  typeof value === 'string' && value.length > CHARACTERS_AT_ONCE;

/** As `bytes`, but in several tasks, so that the page is not held up. */
export async function longBytes(name: string, text: string): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let start = 0; start < text.length && size <= MAX_TEXT_BYTES;) {
    await new Promise((done) => setTimeout(done));
    // The two halves of a surrogate pair stay together.
    const end = start + CHARACTERS_AT_ONCE + ((text.codePointAt(start + CHARACTERS_AT_ONCE - 1) ?? 0) > 0xffff ? 1 : 0);
    const part = new TextEncoder().encode(text.slice(start, end));
    parts.push(part);
    size += part.length;
    start = end;
  }
  const whole = new Uint8Array(size);
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return size > MAX_TEXT_BYTES ? bytes(name, whole) : whole;
}
