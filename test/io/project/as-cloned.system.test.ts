import { chmodSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { exportCommit } from '../../../src/io/project/export.ts';
import { openProject } from '../../../src/io/project/open.ts';
import { commit, git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';

const FILES = ['a.sh', 'b.txt', 'hooks/a.sh', 'hooks/deep/c.sh', 'my hooks/a.sh'];

const line = fc
  .tuple(
    fc.constantFrom(
      '*',
      '*.sh',
      '/a.sh',
      'hooks',
      'hooks/',
      'hooks/*',
      'hooks/**',
      '**/deep/*',
      '"my hooks/*"',
      '[ab].*',
      '# *',
      '[attr]dos',
    ),
    fc.constantFrom(
      'text',
      '-text',
      '!text',
      'text=auto',
      'eol=crlf',
      'text eol=crlf',
      'text=auto eol=crlf',
      'eol=lf',
      '!eol',
      'binary',
      'dos',
      '-crlf',
    ),
  )
  .map((words) => `${words.join(' ')}\n`);
const attributes = fc.array(line, { maxLength: 4 }).map((lines) => lines.join(''));
const contents = fc.constantFrom('a\nb\n', 'a\r\nb\r\n', 'c\r\nd\r\ne\r\n', 'a\r\nb\n', 'a\rb\n', '\0\r\n\n');
const file = fc.record({ content: contents, mode: fc.constantFrom('644', '755') });
const someFiles = fc.dictionary(fc.constantFrom(...FILES), file, { minKeys: 3 });

const viewOf = (project) => FILES.map((name) => [name, project.read(name), project.stat(name)?.executable]);

function cloneOf(folder) {
  const clone = scratchFolder();
  git(clone, 'clone', '-q', '-c', 'core.autocrlf=false', folder, '.');
  return FILES.map((name) => {
    const stats = statSync(path.join(clone, name), { throwIfNoEntry: false });
    return [name, stats && readFileSync(path.join(clone, name), 'utf8'), stats && (stats.mode & 0o100) !== 0];
  });
}

/** As if the files were written, and seen by git, a while ago. */
function settle(folder, names) {
  for (const name of names) utimesSync(path.join(folder, name), 1e9, 1e9);
  git(folder, 'add', '--refresh', '.');
}

test('a work tree and an export have the bytes and modes that git gives a clone of their commit', async () => {
  const sample = fc.record({
    before: someFiles,
    edits: someFiles,
    top: attributes,
    inner: attributes,
    autocrlf: fc.constantFrom('false', 'true', 'input'),
    fileMode: fc.constantFrom('true', 'false'),
  });
  const property = fc.asyncProperty(sample, async ({ before, edits, top, inner, autocrlf, fileMode }) => {
    const folder = writeRepository(before);
    settle(folder, Object.keys(before));
    for (const [key, value] of Object.entries({ autocrlf, fileMode, safecrlf: 'false' }))
      git(folder, 'config', `core.${key}`, value);
    const changed = Object.entries(edits).filter(([name, { content }]) => before[name]?.content !== content);
    writeFiles(folder, {
      ...Object.fromEntries(changed),
      '.gitattributes': top,
      'hooks/.gitattributes': inner.replaceAll('[attr]', ''),
    });
    const uncommitted = viewOf(await openProject(folder));

    commit(folder);
    const exported = await exportCommit(folder, 'HEAD');
    onTestFinished(exported.remove);
    const clone = cloneOf(folder);
    expect(uncommitted).toEqual(clone);
    expect(viewOf(await openProject(exported.path))).toEqual(clone);
  });
  await fc.assert(property, { seed: 13, numRuns: 15, endOnFailure: true });
});

test('CRLF that git wrote does not count, even once the setting that caused it is gone', async () => {
  const folder = writeRepository({ 'a.sh': 'a\n' });
  const script = path.join(folder, 'a.sh');
  rmSync(script);
  git(folder, '-c', 'core.autocrlf=true', 'checkout', '-q', '--', '.');
  const later = Date.now() / 1000 + 5;
  utimesSync(path.join(folder, '.git/index'), later, later);
  expect([readFileSync(script, 'utf8'), (await openProject(folder)).read('a.sh')]).toEqual(['a\r\n', 'a\n']);
});

test('a checkout with no links and no modes has those of its index', async () => {
  const source = writeRepository({ run: { content: 'x', mode: '755' }, alias: { link: 'run' } });
  const folder = scratchFolder();
  git(folder, 'clone', '-q', '-c', 'core.symlinks=false', source, '.');
  git(folder, 'config', 'core.fileMode', 'false');
  chmodSync(path.join(folder, 'run'), 0o644);
  expect((await openProject(folder)).stat('alias')).toEqual({ kind: 'file', executable: true, realPath: 'run' });
});
