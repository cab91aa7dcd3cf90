import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { diffOf } from '../../../src/commands/fix/changes.ts';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { openUnderPolicy } from '../../../src/commands/open-folder.ts';
import { writeFiles as writeChanges } from '../../../src/io/project/write.ts';
import { bundled } from '../../support/bundle.ts';
import { commit, git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { organisationOf, policyFile, policyOf, sandbox, statuses } from '../org/support.ts';
import { auditFolder, DENYING, guard, PROD, SCRIPT, SETTINGS, SOUND, under } from './support.ts';

const CRLF = { ...SOUND, '.gitattributes': '* text eol=crlf\n' };
const startFailureIn = async (folder) =>
  (await auditFolder(folder)).findings.find(({ rule }) => rule === 'cannot-start');

async function fix(folder) {
  const target = { ...(await openUnderPolicy(folder, policyFile(PROD))), sandbox };
  const { changes, passes } = await fixRepository(target);
  expect(passes).toEqual({ before: false, after: true });
  return { write: () => writeChanges(folder, changes), diff: await diffOf(target.project, changes) };
}

function cloneOf(folder, ...options) {
  const clone = scratchFolder();
  git(clone, 'clone', '-q', ...options, folder, '.');
  return clone;
}

describe.concurrent('what a fresh clone gets', () => {
  test('`eol=crlf` breaks a guard that has LF on disk, and the fix is an attribute', async () => {
    const folder = writeRepository(CRLF);
    expect((await startFailureIn(folder)).message).toContain('`eol=crlf` in .gitattributes');
    await (await fix(folder)).write();
    expect(git(folder, '-c', 'core.safecrlf=false', 'diff', '--name-only')).toBe('.gitattributes');
    commit(folder);
    expect((await auditFolder(cloneOf(folder))).status).toBe('pass');
  });

  test('an execute bit that git does not record is none, and the fix records it', async () => {
    const folder = writeRepository({ ...SOUND, [SCRIPT]: guard(2, '644'), '.gitattributes': '* filter=x' });
    const marker = path.join(scratchFolder(), 'ran');
    git(folder, 'config', 'core.fileMode', 'false');
    git(folder, 'config', 'filter.x.clean', `touch ${marker}; cat`);
    chmodSync(path.join(folder, SCRIPT), 0o755);
    expect((await startFailureIn(folder)).repair).toContain('git add --chmod=+x');
    await (await fix(folder)).write();
    expect(existsSync(marker)).toBe(false);
    git(folder, 'commit', '-qm', 'Fix');
    expect(git(folder, 'ls-tree', 'HEAD', SCRIPT)).toMatch(/^100755/);
  });

  test('`core.autocrlf` breaks nothing', async () => {
    expect((await auditFolder(cloneOf(writeRepository(SOUND), '-c', 'core.autocrlf=true'))).status).toBe('pass');
  });

  test('a fix applies to a checkout that has CRLF', async () => {
    const files = { ...SOUND, [SCRIPT]: guard(1) };
    const folder = cloneOf(writeRepository(files), '-c', 'core.autocrlf=true');
    execFileSync('git', ['apply'], { cwd: folder, input: (await fix(folder)).diff });
    expect(git(folder, 'diff', '--numstat')).toBe(`1\t1\t${SCRIPT}`);
  });
});

test('a scan applies `eol=crlf` too', async () => {
  const { scan } = await organisationOf({ crlf: CRLF });
  expect(statuses(await scan({ organisation: await policyOf(PROD) }))).toEqual({ crlf: 'fail' });
});

describe('for a user who cannot read', () => {
  const tracked = { ...SOUND, 'data/rows': '', ...under('app', { [SETTINGS]: DENYING }) };
  test.for([
    ['unrelated files', ['server.pid', '.env', 'data/rows'], 0],
    ['an unrelated folder', ['data'], 0],
    ['the settings', [SETTINGS], 2],
    ['the script', [SCRIPT], 2],
    ['a nested .claude', ['app/.claude'], 2],
    ['the folder around a nested .claude', ['app'], 2],
  ])('%s', ([, locked, status], { onTestFinished }) => {
    // Root can read anything, and an ordinary user cannot enter the tests' own folders.
    const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
    const folder = mkdtempSync(path.join(tmpdir(), 'test-user-'));
    onTestFinished(() => {
      execFileSync('chmod', ['-R', 'u+rwX', folder]);
      rmSync(folder, { recursive: true });
    });
    cpSync(writeRepository(tracked), path.join(folder, 'shop'), { recursive: true });
    cpSync(path.dirname(bundled('cli')), path.join(folder, 'dist'), { recursive: true });
    writeFiles(folder, { 'shop/server.pid': '4242\n', 'shop/.env': 'A=1\n', 'policy.yml': PROD });
    execFileSync('chmod', ['-R', 'a+rX', folder]);
    for (const name of locked) chmodSync(path.join(folder, 'shop', name), 0);

    const options = { cwd: folder, env: { PATH: process.env.PATH }, encoding: 'utf8', ...user };
    const result = spawnSync(process.execPath, ['dist/cli.js', 'audit', 'shop', '--policy', 'policy.yml'], options);
    expect([result.status, result.stderr]).toEqual([
      status,
      status === 2 ? expect.stringContaining('Cannot read') : '',
    ]);
  });
});
