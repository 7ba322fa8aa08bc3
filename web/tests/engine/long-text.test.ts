import { expect, test } from 'vitest';
import { MAX_TEXT_BYTES } from '../../src/engine/arguments.js';
import { longBytes } from '../../src/engine/long-text.js';

test.each(['', 'a'])('a long text keeps every character whole, after the prefix "%s"', async (prefix) => {
  const text = `${prefix}${'😀'.repeat(600_000)}é\n`;
  expect(Buffer.from(text).equals(await longBytes('input', text))).toBe(true);
});

test('a text is refused by its bytes, not its characters', async () => {
  await expect(longBytes('input', 'é'.repeat(MAX_TEXT_BYTES / 2 + 1))).rejects.toMatchObject({ code: 'paste-limit' });
});
