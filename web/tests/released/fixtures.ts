/**
 * The files in fixtures/ were written by the program and the page of commit 561f32d, which is released. People keep
 * such links, certificates and seeds, so a failure here is mended in the code, never in the fixture.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const fixturePath = (name) => join(import.meta.dirname, 'fixtures', name);

export function casesIn(name) {
  const lines = readFileSync(fixturePath(name), 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}
