/** Joining files must neither hide a fault nor make one up. */
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { root } from '../../scripts/paths.js';
import { findClangTidy } from '../../scripts/setup/linters.js';
import { Tidy } from '../../scripts/tidy.js';
import { test } from './machine.js';

const program = findClangTidy();
const SOUND = {
  'one.cpp': '#include "shared.hpp"\nnamespace { int helper() { return 1; } }\nint one() { return helper(); }',
  'two.cpp': 'namespace { int helper() { return 2; } }\nint two() { return helper(); }\n',
  'three.cpp': '#include "shared.hpp"\nint three() { return 3; }\n',
  'shared.hpp': '#pragma once\nint shared();\n',
};

function check(machine, files) {
  machine.write('.clang-tidy', readFileSync(`${root}/.clang-tidy`));
  for (const [name, text] of Object.entries(files)) machine.write(`wasm/${name}`, text);
  const sources = Object.keys(files).filter((name) => name.endsWith('.cpp'));
  return new Tidy(program, machine.home, machine.path('joined')).check(
    sources.map((name) => ({ file: `wasm/${name}`, flags: ['-std=c++20'] })),
  );
}

test.runIf(program)('two files may each have a private name that the other has', async ({ machine }) => {
  await expect(check(machine, SOUND)).resolves.toBeUndefined();
});

for (const [name, text, message] of [
  ['three.cpp', '\nint three() { int* none = nullptr; return *none; }', /wasm\/three.cpp:2:.*NullDereference/],
  ['two.cpp', 'int BadName();', /wasm\/two.cpp:1:.*identifier-naming/],
  ['two.cpp', 'struct __hidden;', /wasm\/two.cpp:1:.*reserved-identifier/],
  ['two.cpp', 'namespace far { int near(); }\nusing far::near;', /wasm\/two.cpp:2:.*unused-using/],
  ['shared.hpp', '#pragma once\nint BadName();', /wasm\/shared.hpp:2:.*identifier-naming/],
]) {
  test.runIf(program)(`a fault is found and placed: ${message}`, async ({ machine }) => {
    await expect(check(machine, { ...SOUND, [name]: text })).rejects.toThrow(message);
  });
}
