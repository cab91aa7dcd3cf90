import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf } from '../../../src/io/project/memory.ts';

const LINKED = filesOf({
  'dir/file': { content: 'x' },
  'dir/up': { link: '..' },
  alias: { link: 'dir/file' },
  folder: { link: 'dir' },
  loop: { link: 'loop' },
  absolute: { link: '/dir/file' },
});

test.each([
  ['alias', 'dir/file'],
  ['folder/up/alias', 'dir/file'],
  ['./folder/', 'dir'],
  ['folder/..', ''],
  ['alias/', undefined],
  ['dir/file/..', undefined],
  ['dir/up/..', undefined],
  ['loop', undefined],
  ['absolute', undefined],
])('%s leads to %j', (path, realPath) => {
  expect(LINKED.stat(path)?.realPath).toBe(realPath);
});

test("a link's target is read through the links above it", () => {
  expect([LINKED.linkTarget('folder/up'), LINKED.linkTarget('folder/file')]).toEqual(['..', undefined]);
});

test('whatever the links, a path resolves to a real file inside or to nothing', () => {
  const route = fc
    .array(fc.constantFrom('a', 'b', 'dir', 'file', '..', '.', ''), { maxLength: 5 })
    .map((p) => p.join('/'));
  const property = fc.property(route, route, route, (a, b, asked) => {
    const files = filesOf({ a: { link: a }, 'dir/b': { link: b }, 'dir/file': { content: 'x' } });
    expect([undefined, '', 'dir', 'dir/file']).toContain(files.stat(asked)?.realPath);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
