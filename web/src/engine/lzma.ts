/**
 * Unpacks the `.lzma` format, for the widget's engine alone. The libraries' decoders weigh about as much as the format
 * saves, and cannot pause. It trusts its input, which is the build's own.
 */

const HEADER_BYTES = 13;
const LONGEST_TASK_MS = 20;
const BYTES_BETWEEN_CLOCK_CHECKS = 8192;

/** States below this follow a literal, and the rest a match. */
const LITERAL_STATES = 7;
const FIRST_DIRECT_SLOT = 14;
const ALIGN_BITS = 4;

/** Adaptive chances of a 0, out of 2048. */
const chances = (count: number): Uint16Array => new Uint16Array(count).fill(1024);

class RangeDecoder {
  private range = 2 ** 32 - 1;
  private code: number;
  private next = HEADER_BYTES + 5;

  constructor(private readonly packed: Uint8Array) {
    this.code = new DataView(packed.buffer, packed.byteOffset).getUint32(HEADER_BYTES + 1);
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index];
    const bound = (this.range >>> 11) * chance;
    const isOne = this.code >= bound;
    model[index] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return this.narrow(isOne, bound, isOne ? this.range - bound : bound);
  }

  /** Bits with no model. */
  direct(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) {
      const half = this.range >>> 1;
      value = 2 * value + this.narrow(this.code >= half, half, half);
    }
    return value;
  }

  /** Highest bit first. */
  tree(model: Uint16Array, base: number, count: number): number {
    let node = 1;
    while (node < 1 << count) node = 2 * node + this.bit(model, base + node);
    return node - (1 << count);
  }

  reversedTree(model: Uint16Array, base: number, count: number): number {
    const bits = this.tree(model, base, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = 2 * value + ((bits >> i) & 1);
    return value;
  }

  /** A byte, guided by the one that the last match would have given for as long as the two agree. */
  literal(model: Uint16Array, base: number, expected: number | null): number {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const guess = expected === null ? -1 : (expected >> shift) & 1;
      const bit = this.bit(model, base + 256 * (guess + 1) + node);
      if (bit !== guess) expected = null;
      node = 2 * node + bit;
    }
    return node - 256;
  }

  /** A match's length, less 2. */
  length(model: Uint16Array, phase: number): number {
    if (!this.bit(model, 0)) return this.tree(model, 8 + 8 * phase, 3);
    return this.bit(model, 1) ? 16 + this.tree(model, 512, 8) : 8 + this.tree(model, 256 + 8 * phase, 3);
  }

  private narrow(isOne: boolean, bound: number, range: number): number {
    if (isOne) this.code -= bound;
    this.range = range;
    if (range < 2 ** 24) {
      this.range *= 256;
      this.code = this.code * 256 + this.packed[this.next++];
    }
    return isOne ? 1 : 0;
  }
}

export async function unpackLzma(packed: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const [contextBits, literalPhaseBits, phaseBits] = [packed[0] % 9, Math.floor(packed[0] / 9) % 5, packed[0] / 45];
  const output = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const decoder = new RangeDecoder(packed);
  const literals = chances(768 << (contextBits + literalPhaseBits));
  const [isMatch, isRepeat, isLong, slots, lowBits, aligned, lengths, repeatLengths] = Array.from({ length: 8 }, () =>
    chances(768),
  );

  /** Less 1, as they are kept. */
  const readDistance = (length: number): number => {
    const slot = decoder.tree(slots, 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < FIRST_DIRECT_SLOT) return base + decoder.reversedTree(lowBits, base - slot, bits);
    return base + (decoder.direct(bits - ALIGN_BITS) << ALIGN_BITS) + decoder.reversedTree(aligned, 0, ALIGN_BITS);
  };

  const distances = [0, 0, 0, 0];
  let state = 0;
  let at = 0;
  const step = (): void => {
    const phase = at % (1 << phaseBits);
    const afterLiteral = state < LITERAL_STATES;
    if (!decoder.bit(isMatch, 16 * state + phase)) {
      const context = ((at % (1 << literalPhaseBits)) << contextBits) + (at && output[at - 1] >> (8 - contextBits));
      output[at] = decoder.literal(literals, 768 * context, afterLiteral ? null : output[at - distances[0] - 1]);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let length = 1;
    if (decoder.bit(isRepeat, 4 * state)) {
      let rank = 0;
      while (rank < 3 && decoder.bit(isRepeat, 4 * state + rank + 1)) rank++;
      distances.unshift(...distances.splice(rank, 1));
      if (rank > 0 || decoder.bit(isLong, 16 * state + phase)) length = 2 + decoder.length(repeatLengths, phase);
      state = !afterLiteral ? 11 : length > 1 ? 8 : 9;
    } else {
      length = 2 + decoder.length(lengths, phase);
      distances.pop();
      distances.unshift(readDistance(length - 2));
      state = afterLiteral ? 7 : 10;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - distances[0] - 1];
  };

  for (let began = performance.now(); at < output.length;) {
    for (const end = Math.min(output.length, at + BYTES_BETWEEN_CLOCK_CHECKS); at < end;) step();
    if (performance.now() - began < LONGEST_TASK_MS) continue;
    await new Promise((done) => setTimeout(done));
    began = performance.now();
  }
  return output;
}
