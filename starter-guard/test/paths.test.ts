import { expect, test } from 'vitest';
import { isInside } from '../src/paths.ts';
import { UNKNOWN } from '../src/unknown.ts';

test.each([
  ['/work/app/src', '/work/app', true],
  ['/work/app/..data', '/work/app', true],
  ['/work', '/', true],
  ['/work/app', '/work/app', false],
  ['/work/app-old', '/work/app', false],
])('%s is inside %s: %s', (path, folder, expected) => {
  expect(isInside(path, folder)).toBe(expected);
});

test('a path with an unknown start is not taken to be in the current folder', () => {
  expect(isInside(`${UNKNOWN}/src`, process.cwd())).toBe(false);
});
