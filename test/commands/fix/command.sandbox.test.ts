import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { withHook } from '../../support/audit.ts';
import { hookproof } from '../../support/bundle.ts';
import { git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';

const SCRIPT = '.claude/hooks/g.sh';
const guard = (ending) => `#!/bin/sh
if grep -q '/\\.env"'; then
  echo Blocked >&2
  ${ending}
fi
`;
const apply = (folder, input) => execFileSync('git', ['apply'], { cwd: folder, input, stdio: 'pipe' });

function layered() {
  const files = withHook({ command: '{g.sh}', matcher: 'Read' });
  const settings = files['.claude/settings.json']
    .replace('"Read",', '"Read", // secrets')
    .replace(/\]\n {2}\}/, '],\n  }');
  return {
    '.claude/settings.json': `\uFEFF${settings.replaceAll('\n', '\r\n')}`,
    [SCRIPT]: guard('exit 1').replaceAll('\n', '\r\n'),
  };
}

test('problems that hide one another are fixed at once, by a diff and by --write alike', async () => {
  const [patched, written] = [writeRepository(layered()), writeRepository(layered())];
  const { stdout: diff, stderr } = await hookproof(['fix', patched]);
  expect(git(patched, 'status', '--short')).toBe('');
  expect(stderr).toMatch(/Proved 4 fixes.*--write/);
  expect(stderr).toMatch(/Not fixed\n {2}guard-/);
  apply(patched, diff);
  await hookproof(['fix', written, '--write']);

  const valid = withHook({ command: '{g.sh}', matcher: 'Read' })['.claude/settings.json'];
  for (const folder of [patched, written]) {
    expect(readFileSync(path.join(folder, SCRIPT), 'utf8')).toBe(guard('exit 2'));
    expect(statSync(path.join(folder, SCRIPT)).mode & 0o100).toBe(0o100);
    expect(readFileSync(path.join(folder, '.claude/settings.json'), 'utf8')).toBe(
      `\uFEFF${valid.replaceAll('\n', '\r\n')}`,
    );
  }
  expect((await hookproof(['fix', written])).stdout).toBe('');
});

test('the diff of a project in a subfolder applies, and a link is fixed at its target', async () => {
  const { '.claude/settings.json': settings } = withHook({ command: '{g.sh}', matcher: 'Read' });
  const folder = writeRepository({
    'my app/.claude/settings.json': settings,
    [`my app/${SCRIPT}`]: { link: '../../tools/é.sh' },
    'my app/tools/é.sh': guard('exit 2'),
  });
  apply(folder, (await hookproof(['fix', path.join(folder, 'my app')])).stdout);
  expect(git(folder, '-c', 'core.quotePath=false', 'diff', '--summary')).toBe(
    'mode change 100644 => 100755 my app/tools/é.sh',
  );
});

test('nothing is written through a link that leaves the repository', async () => {
  const outside = scratchFolder();
  writeFiles(outside, { 'g.sh': guard('exit 1') });
  const folder = writeRepository({ ...withHook({ command: '{g.sh}', matcher: 'Read' }), '.claude/hooks/README': '' });
  symlinkSync(path.join(outside, 'g.sh'), path.join(folder, SCRIPT));
  const { stdout, status } = await hookproof(['fix', folder, '--write']);
  expect([stdout, status]).toEqual(['', 1]);
  expect(readFileSync(path.join(outside, 'g.sh'), 'utf8')).toBe(guard('exit 1'));
  expect(statSync(path.join(outside, 'g.sh')).mode & 0o100).toBe(0);
});

test('a script that is not UTF-8 keeps its bytes', async () => {
  const folder = writeRepository(withHook({ command: '{g.sh}', matcher: 'Read' }, { 'g.sh': '' }));
  const bytes = Buffer.from(`${guard('exit 1')}# café\n`, 'latin1');
  writeFileSync(path.join(folder, SCRIPT), bytes);
  expect((await hookproof(['fix', folder, '--write'])).stderr).toContain('not saved as UTF-8');
  expect(readFileSync(path.join(folder, SCRIPT))).toEqual(bytes);
});

test('the exit status is that of the repository as it is left', async () => {
  const valid = '{ "permissions": { "deny": ["Read(.env*)", "Edit(.env*)"] } }';
  const folder = writeRepository({
    '.claude/settings.json': valid.replace('"]', '",]'),
    '.github/hookproof.yml': 'guards: { destructive-commands: off }\nrules: { guard-gap: note }\n',
  });
  expect((await hookproof(['fix', folder])).status).toBe(1);
  expect((await hookproof(['fix', folder, '--write'])).status).toBe(0);
  expect(readFileSync(path.join(folder, '.claude/settings.json'), 'utf8')).toBe(valid);
  expect(await hookproof(['fix', folder, '--write'])).toEqual({ status: 0, stdout: '', stderr: 'Nothing to fix.\n' });
});
