/** A minifier leaves the names of members alone, because it cannot tell that TypeScript's `private` ones are unseen. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { web } from '../paths.js';

/** The names that some class declares private, and none declares otherwise. */
export function privateMembers(source: string): string[] {
  const members = [...source.matchAll(/^ {2}((?:[a-z]+ )*)(\w+)[?!]?(?:[(:<]| =)|\b(private readonly )(\w+)/gm)].map(
    (found) => ({ name: found[2] ?? found[4], isPrivate: (found[1] ?? found[3]).startsWith('private ') }),
  );
  const shown = new Set(members.filter(({ isPrivate }) => !isPrivate).map(({ name }) => name));
  return [...new Set(members.map(({ name }) => name))].filter((name) => !shown.has(name));
}

/** Whether a minified script reaches a member only through `this`, and so shares its name with nothing outside. */
export const isUsedOnlyOnThis = (name: string, script: string): boolean =>
  !new RegExp(`(?<!\\bthis)\\.${name}\\b|[{,]${name}[:,}=(]|["'\`]${name}["'\`]`).test(script);

/** Makes a bundle shorten its private members' names. `script` is the same bundle without this. */
export function withShortPrivateNames(script: string): InlineConfig {
  const folder = join(web, 'src');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const source = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
  const names = privateMembers(source).filter((name) => isUsedOnlyOnThis(name, script));
  const minify = { compress: { target: 'es2018' }, mangleProps: { include: new RegExp(`^(${names.join('|')})$`) } };
  return { build: { rolldownOptions: { output: { minify } } } };
}
