import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { exportCommit } from '../../../src/io/project/export.ts';
import { openProject } from '../../../src/io/project/open.ts';
import { commit, git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';

const listed = async (folder) => (await openProject(folder)).list();

describe('a project', () => {
  test('holds tracked files and new ones, but not ignored or deleted ones', async () => {
    const folder = writeRepository({ '.gitignore': '\uFEFF*.log\r\n', 'forced.log': '', gone: '', 'é \n"x': '' });
    writeFiles(folder, { new: '', 'new.log': '', 'node_modules/a': '', local: '', '.git/info/exclude': 'local' });
    rmSync(path.join(folder, 'gone'));
    expect(await listed(folder)).toEqual(['.gitignore', 'forced.log', 'new', 'é \n"x']);
  });

  test('may be a subfolder, an ignored subfolder, a worktree or a plain folder', async () => {
    const folder = writeRepository({ '.gitignore': '*.log\nout/\n', 'api/a.log': '' });
    writeFiles(folder, { 'api/b.log': '', 'api/c': '', 'out/d': '' });
    expect(await listed(path.join(folder, 'api'))).toEqual(['a.log', 'c']);
    expect(await listed(path.join(folder, 'out'))).toEqual(['d']);
    const tree = path.join(scratchFolder(), 'tree');
    git(folder, 'worktree', 'add', '-q', tree);
    expect(await listed(tree)).toEqual(['.gitignore', 'api/a.log']);
    rmSync(path.join(folder, '.git'), { recursive: true });
    expect(await listed(folder)).toEqual(['.gitignore', 'api/c']);
  });

  test.each([
    ['a split index', ['update-index', '--split-index'], ['a/x', 'b/y']],
    ['a sparse index', ['sparse-checkout', 'set', '--cone', '--sparse-index', 'a'], ['a/x']],
  ])('may have %s', async (_, command, paths) => {
    const folder = writeRepository({ 'a/x': '', 'b/y': '' });
    git(folder, ...command);
    expect(await listed(folder)).toEqual(paths);
  });

  test('may use SHA-256, and belong to another user', async () => {
    const folder = scratchFolder();
    git(folder, 'init', '-q', '--object-format=sha256');
    commit(folder, { a: '' });
    if (process.getuid() === 0) execFileSync('chown', ['-R', '65534', folder]);
    const exported = await exportCommit(folder, 'HEAD');
    onTestFinished(exported.remove);
    expect([await listed(folder), await listed(exported.path)]).toEqual([['a'], ['a']]);
  });

  test('follows no link out, and opens no special file or submodule', async () => {
    const outside = scratchFolder();
    writeFiles(outside, { secret: 'secret' });
    const folder = writeRepository({
      out: { link: `${outside}/secret` },
      up: { link: '..' },
      'dir/secret': '',
      pipe: '',
    });
    git(folder, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},sub`);
    for (const name of ['dir', 'pipe']) rmSync(path.join(folder, name), { recursive: true });
    writeFiles(folder, { dir: { link: outside }, 'sub/.git': 'gitdir: nowhere', 'sub/file': 'secret' });
    execFileSync('mkfifo', [path.join(folder, 'pipe')]);
    const project = await openProject(folder);
    for (const name of [
      'out',
      `up/${path.basename(outside)}/secret`,
      'dir/secret',
      'pipe',
      'sub/file',
      '.git/config',
    ]) {
      expect(project.read(name), name).toBeUndefined();
    }
    expect(project.leaf('dir/secret')).toBeUndefined();
    expect(project.linkTarget('out')).toBe(`${outside}/secret`);
  });

  test('runs and includes nothing that its git configuration names', async () => {
    const folder = writeRepository({ '.gitattributes': '* filter=x export-ignore export-subst', a: 'a\n' });
    const marker = path.join(scratchFolder(), 'ran');
    for (const key of ['core.fsmonitor', 'filter.x.clean', 'filter.x.smudge'])
      git(folder, 'config', key, `touch ${marker}`);
    const exported = await exportCommit(folder, 'HEAD');
    onTestFinished(exported.remove);
    writeFiles(folder, { '.git/broken': '[' });
    git(folder, 'config', 'include.path', 'broken');
    expect(await listed(folder)).toContain('a');
    expect(readFileSync(path.join(exported.path, 'a'), 'utf8')).toBe('a\n');
    expect(existsSync(marker)).toBe(false);
  });

  test('gives the names that its .env files set, and no values', async () => {
    const folder = writeRepository({ '.gitignore': '.env', '.env.example': 'TEMPLATE=', 'api/a': '' });
    writeFiles(folder, { '.env': '\uFEFFA=1\r\nexport B = "x\nsecret=\n"\r\n# C=1', 'api/.env': 'D=' });
    expect((await openProject(folder)).dotenvNames()).toEqual(['A', 'B', 'D']);
  });

  test('shows changes without touching the disk, and rejects what it cannot read', async () => {
    const project = await openProject(writeRepository({ a: 'old', large: 'x'.repeat(9e6) }));
    const changed = project.withChanges({ a: { content: 'new', mode: '755' } });
    expect([project.read('a'), changed.read('a'), changed.stat('a').executable]).toEqual(['old', 'new', true]);
    expect(() => project.read('large')).toThrow('limit of 8 MiB');
    await expect(openProject(path.join(project.root, 'none'))).rejects.toThrow('does not exist');
  });
});

test('an exported commit keeps modes, links and files that .gitignore names', async () => {
  const folder = writeRepository({ '.gitignore': 'run', run: { content: 'x', mode: '755' }, alias: { link: 'run' } });
  const exported = await exportCommit(folder, 'HEAD');
  onTestFinished(exported.remove);
  expect((await openProject(exported.path)).stat('alias')).toEqual({ kind: 'file', executable: true, realPath: 'run' });
});
