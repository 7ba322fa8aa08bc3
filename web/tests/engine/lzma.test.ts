import fc from 'fast-check';
import { compress } from 'lzma1';
import { expect, test } from 'vitest';
import { unpackLzma } from '../../src/engine/lzma.js';

test('whatever the library packs is unpacked to the same bytes', async () => {
  // Pieces that recur at many distances bring out every kind of match.
  const pieces = fc.array(fc.uint8Array({ minLength: 1, maxLength: 300, size: 'max' }), { minLength: 1, maxLength: 6 });
  const order = fc.array(fc.tuple(fc.nat(), fc.nat(300)), { minLength: 1, maxLength: 200, size: 'max' });
  const property = fc.asyncProperty(pieces, order, async (parts, picks) => {
    const bytes = Buffer.concat(picks.map(([pick, length]) => parts[pick % parts.length].subarray(0, length + 1)));
    expect(bytes.equals(await unpackLzma(compress(bytes, 2)))).toBe(true);
  });
  await fc.assert(property, { numRuns: 12 });
});
