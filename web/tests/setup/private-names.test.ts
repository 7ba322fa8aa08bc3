import { expect, test } from 'vitest';
import { isUsedOnlyOnThis, privateMembers } from '../../scripts/build/private-names.js';

test('a name that any class shows is not private', () => {
  const source = [
    'class A {',
    '  private room = 1;',
    '  private ready?: Promise<void>;',
    '  constructor(private readonly host: Element) {}',
    '  private async work(): Promise<void> {}',
    '}',
    'class B {',
    '  get ready(): boolean {}',
    '}',
  ].join('\n');
  expect(privateMembers(source)).toEqual(['room', 'host', 'work']);
});

test('a name that may belong to something else keeps its spelling', () => {
  expect(isUsedOnlyOnThis('start', 'class a{constructor(){this.start()}start(){}}')).toBe(true);
  for (const script of ['e.start()', 'new S({start(e){}})', 'f({a:1,start:2})', 'e[`start`]']) {
    expect(isUsedOnlyOnThis('start', script)).toBe(false);
  }
});
