import { type AttributeFault, ATTRIBUTES } from './attributes.js';

/** Short names are near many ordinary words, so they are allowed fewer slips. */
const slipsAllowed = (name: string): number => (name.length > 5 ? 2 : 1);

/** Whether `slips` letters added, dropped, changed or swapped can turn one word into the other. */
function isNear(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), slips);
  const after = (i: number, j: number) => isNear(a.slice(i), b.slice(j), slips - 1);
  return slips > 0 && (after(1, 0) || after(0, 1) || after(1, 1) || (a[0] === b[1] && a[1] === b[0] && after(2, 2)));
}

/** The attribute that `name` is a misspelling of. Frameworks add names of their own, so the rest are let be. */
export function meantAttribute(name: string): string | undefined {
  const word = name.toLowerCase();
  if (ATTRIBUTES.includes(word) || !/^\p{L}[\p{L}\d_-]*$/u.test(word)) return undefined;
  return ATTRIBUTES.find((known) => isNear(word, known, slipsAllowed(known)) || known.endsWith(`-${word}`));
}

export const misspellingsIn = (names: string[]): AttributeFault[] =>
  names.flatMap((attribute) => {
    const meant = meantAttribute(attribute);
    return meant ? { attribute, message: `there is no such attribute. Did you mean ${meant}?` } : [];
  });
