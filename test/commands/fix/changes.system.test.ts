import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesOf, diffOf, resolveEdits } from '../../../src/commands/fix/changes.ts';
import { insertion } from '../../../src/core/text/splices.ts';
import { ignoringPattern } from '../../../src/io/project/ignored.ts';
import { openProject } from '../../../src/io/project/open.ts';
import { writeFiles as writeChanges } from '../../../src/io/project/write.ts';
import { git, writeFiles, writeRepository } from '../../support/repository.ts';

const contentsOf = (project) => project.list().map((file) => [file, project.read(file), project.stat(file).executable]);

test('a file that is edited, renamed and edited again, and a new one, end alike by the diff and by --write', async () => {
  const files = { 'hooks/g.js': 'c\n' };
  const project = await openProject(writeRepository(files));
  const rounds = [
    [{ file: 'hooks/g.js', ...insertion(0, 'b\n') }],
    [
      { file: 'hooks/g.js', renameTo: 'hooks/g.cjs' },
      { file: 'new/run.sh', ...insertion(0, 'true\n') },
      { file: 'new/run.sh', executable: true } as const,
    ],
    [{ file: 'hooks/g.cjs', ...insertion(0, 'a\n') }],
  ];
  const changed = rounds.reduce((now, edits) => now.withChanges(changesOf(resolveEdits(edits, now), now)), project);
  const expected = [
    ['hooks/g.cjs', 'a\nb\nc\n', false],
    ['new/run.sh', 'true\n', true],
  ];
  expect(contentsOf(changed)).toEqual(expected);

  const patched = writeRepository(files);
  execFileSync('git', ['apply'], { cwd: patched, input: await diffOf(project, changed.changes) });
  await writeChanges(project.root, changed.changes);
  for (const root of [patched, project.root]) expect(contentsOf(await openProject(root))).toEqual(expected);
});

test('no file is made where git would ignore it, or has an ignored one', async () => {
  const root = writeRepository({ '.gitignore': '*.cjs\n', 'g.js': '' });
  writeFiles(root, { '.git/info/exclude': 'package.json\n', 'package.json': '{}' });
  const project = await openProject(root);
  expect(resolveEdits([{ file: 'g.js', renameTo: 'g.cjs' }], project)).toBeUndefined();
  expect(resolveEdits([{ file: 'package.json', ...insertion(0, '{}') }], project)).toBeUndefined();
});

test('a path is said to be ignored only if git ignores it', async () => {
  const root = writeRepository({ 'a/keep': '' });
  const project = await openProject(root);
  const patterns = fc
    .array(fc.constantFrom('a', 'a/', '/b', 'b/*', '*.sh', '!g.sh', '!b/', 'a/b/g.sh', '**/b'), { maxLength: 3 })
    .map((lines) => lines.join('\n'));
  const paths = ['g.sh', 'a/g.sh', 'b/g.sh', 'a/b/g.sh', 'a/b/g.py'];
  fc.assert(
    fc.property(patterns, patterns, (top, below) => {
      const files = { '.gitignore': { content: top }, 'a/.gitignore': { content: below } };
      writeFiles(root, { ...files, ...Object.fromEntries(paths.map((path) => [path, ''])) });
      const byGit = git(root, 'ls-files', '--others', '--ignored', '--exclude-standard').split('\n');
      const said = paths.filter((path) => ignoringPattern(path, project.withChanges(files)));
      expect(said).toEqual(paths.filter((path) => byGit.includes(path)));
    }),
    { seed: 12, numRuns: 60 },
  );
});
