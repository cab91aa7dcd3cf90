import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpack } from '../../../src/io/install/unpack.ts';
import { tarOf } from '../../../src/io/sandbox/tar.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';

const listing = (folder) =>
  execFileSync('sh', ['-c', 'find . -mindepth 1 -printf "%p %y %m %l\\n" -type f -exec cksum {} + | sort'], {
    cwd: folder,
    encoding: 'utf8',
  });
const into = (root) => ({ root, folders: ['node_modules'], onMade: () => {} });

test('what is packed comes out the same, here and in GNU tar', async () => {
  const name = fc.stringMatching(/^[a-zé ]{1,70}$/);
  const file = fc.record({ content: fc.string({ maxLength: 1100, size: 'max' }), mode: fc.constantFrom('644', '755') });
  const entry = fc.oneof(file, fc.record({ link: fc.stringMatching(/^[a-z./]{1,150}$/, { size: 'max' }) }));
  const path = fc.tuple(name, name, name).map((names) => `node_modules/${names.join('/')}`);
  const property = fc.asyncProperty(
    fc.dictionary(path, entry, { minKeys: 1 }),
    fc.integer({ min: 1, max: 2000 }),
    async (files, size) => {
      const [source, ours, theirs] = [scratchFolder(), scratchFolder(), scratchFolder()];
      writeFiles(source, files);
      const archive = await buffer(tarOf([{ source: `${source}/node_modules`, name: 'node_modules' }]));
      const chunks = Array.from({ length: Math.ceil(archive.length / size) }, (_, at) =>
        archive.subarray(at * size, (at + 1) * size),
      );
      await unpack(Readable.from(chunks), into(ours));
      execFileSync('tar', ['-xf', '-'], { cwd: theirs, input: archive });
      expect([listing(ours), listing(theirs)]).toEqual([listing(source), listing(source)]);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 20 });
});

test.each([
  [
    'through a link',
    [
      ['link', 'node_modules/a'],
      ['file', 'node_modules/a/x'],
    ],
  ],
  [
    'over a link',
    [
      ['linkToFile', 'node_modules/a'],
      ['file', 'node_modules/a'],
    ],
  ],
  [
    'into a folder that a link was first',
    [
      ['link', 'node_modules/a'],
      ['folder', 'node_modules/a'],
      ['file', 'node_modules/a/x'],
    ],
  ],
  ['upwards', [['file', 'node_modules/../x']]],
  ['beside its folders', [['file', 'x']]],
  ['a link in place of its folder', [['link', 'node_modules']]],
])('writes nothing %s', async (_, entries) => {
  const [root, outside, parts] = [scratchFolder(), scratchFolder(), scratchFolder()];
  writeFiles(parts, { file: 'x', link: { link: outside }, linkToFile: { link: `${outside}/x` } });
  const sources = { folder: scratchFolder() };
  const trees = [['folder', 'node_modules'], ...entries].map(([kind, name]) => ({
    source: sources[kind] ?? `${parts}/${kind}`,
    name,
  }));
  await expect(unpack(tarOf(trees), into(root))).rejects.toThrow(/outside its folders|EEXIST/);
  expect([readdirSync(outside), readdirSync(root)]).toEqual([[], ['node_modules']]);
});

test.each([[{ bytes: 9, entries: 9 }], [{ bytes: 99, entries: 1 }]])('stops at the limit %o', async (limits) => {
  const [source, root] = [scratchFolder(), scratchFolder()];
  writeFiles(source, { a: '0123456789' });
  await expect(unpack(tarOf([{ source, name: 'node_modules' }]), into(root), limits)).rejects.toThrow('over the limit');
  expect(existsSync(`${root}/node_modules/a`)).toBe(false);
});
