import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STARTER_GUARD } from '../../src/commands/init/program.ts';

/** README.md states this budget, and why there is one. */
const MAX_BYTES = 310_000;

test('stays within its size budget', () => {
  expect(Buffer.byteLength(STARTER_GUARD)).toBeLessThanOrEqual(MAX_BYTES);
});

test("uses only Node's own modules, and carries its library's licence", () => {
  const modules = new Set([...STARTER_GUARD.matchAll(/= require\("(.*?)"\)/g)].map(([, name]) => name));
  expect([...modules].sort()).toEqual(['node:fs', 'node:os', 'node:path']);
  for (const line of readFileSync('node_modules/unbash/LICENSE', 'utf8').split('\n'))
    expect(STARTER_GUARD).toContain(line);
});

test('has the sections that its header sends a reviewer to', () => {
  const markers = [...STARTER_GUARD.matchAll(/^ \* .*?"(\/\/ \S+\/)"/gm)].map(([, marker]) => marker);
  expect(markers).toHaveLength(2);
  for (const marker of markers) expect(STARTER_GUARD).toContain(`\n${marker}`);
});
