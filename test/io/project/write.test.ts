import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeFiles as writeInto } from '../../../src/io/project/write.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';

function checkout(files) {
  const root = scratchFolder();
  writeFiles(root, files);
  return root;
}

const modeOf = (file) => (statSync(file).mode & 0o777).toString(8);

test('makes folders, keeps a mode unless one is given, and leaves no temporary file', async () => {
  const root = checkout({ 'kept.sh': { content: 'a', mode: '750' }, 'set.sh': 'b' });
  await writeInto(root, {
    'kept.sh': { content: 'c' },
    'set.sh': { content: 'b', mode: '755' },
    'new/file': { content: 'é' },
  });
  expect([modeOf(`${root}/kept.sh`), modeOf(`${root}/set.sh`)]).toEqual(['750', '755']);
  expect(readFileSync(`${root}/new/file`, 'utf8')).toBe('é');
  expect(readdirSync(root)).toEqual(['kept.sh', 'new', 'set.sh']);
});

test('writes through a link that stays inside, and keeps the link', async () => {
  const root = checkout({ 'shared/a': 'old', a: { link: 'shared/a' } });
  await writeInto(root, { a: { content: 'new' } });
  expect(lstatSync(`${root}/a`).isSymbolicLink()).toBe(true);
  expect(readFileSync(`${root}/shared/a`, 'utf8')).toBe('new');
});

test.each([
  ['file', 'out of the repository'],
  ['folder/new/a', 'out of the repository'],
  ['../a', 'out of the repository'],
  ['dangling', 'a link to something that does not exist'],
  ['config', "git's own folder"],
  ['.git', "git's own folder"],
  ['plain/a', 'a file, not a folder'],
  ['docs', 'it is not a file'],
  ['latin1', 'not saved as UTF-8'],
])('rejects %s, and then writes nothing at all', async (file, reason) => {
  const outside = checkout({ a: 'theirs' });
  const root = checkout({
    file: { link: `${outside}/a` },
    folder: { link: outside },
    dangling: { link: `${outside}/absent` },
    '.git/config': '',
    config: { link: '.git/config' },
    plain: '',
    'docs/a': '',
  });
  writeFileSync(`${root}/latin1`, Buffer.from('é', 'latin1'));
  await expect(writeInto(root, { first: { content: 'x' }, [file]: { content: 'x' } })).rejects.toThrow(reason);
  expect(existsSync(`${root}/first`)).toBe(false);
  expect([readdirSync(outside), readFileSync(`${outside}/a`, 'utf8')]).toEqual([['a'], 'theirs']);
});
