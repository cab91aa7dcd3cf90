// "Would then pass" is a forecast, so each action is really taken, and the repository audited again.
import { expect, test } from 'vitest';
import { install } from '../../src/commands/init/install.ts';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { auditRepository } from '../../src/commands/pipeline/repository.ts';
import { openProject } from '../../src/io/project/open.ts';
import { rankedActions } from '../../src/report/model/actions.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';
import { denyRulesOf } from '../support/deny-rules.ts';

const policy = { guards: { 'env-files': 'required' }, platforms: ['linux'] };
const settings = (value) => ({ '.claude/settings.json': JSON.stringify(value) });
const envHook = (exitCode, command = '{env.sh}') =>
  withHook(
    { command, matcher: 'Bash|Monitor|Read|Edit|Write|Grep' },
    { 'env.sh': `#!/bin/sh\ngrep -Eqi '\\.env([^a-z]|$)' || exit 0\necho 'Blocked: secrets' >&2\nexit ${exitCode}\n` },
  );
const wouldPass = (repository, action) =>
  rankedActions([repository], 10).find(({ name }) => name === action)?.wouldPass;

test.each([
  ['allows `cat`', settings({ permissions: { allow: ['Bash(cat *)', 'Bash(git *)'] } }), 'pass'],
  ['has a hook with a relative path', envHook(2, '.claude/hooks/env.sh'), 'pass'],
  ['has a hook that exits 1', envHook(1), 'fail'],
])('the forecast for `init` is right in a repository that %s', async (_, files, status) => {
  const target = { ...(await targetOf(files, policy)), name: 'sample' };
  const before = await auditRepository(target);
  await install(target.project.root, { name: 'sample', organisation: await loadPolicy(undefined) });
  const after = await auditRepository({ ...target, project: await openProject(target.project.root) });
  expect([before.status, after.status]).toEqual(['fail', status]);
  expect(wouldPass(before, 'init')).toBe(status === 'pass' ? 1 : 0);
});

test('`init` is not offered where it would refuse to run', async () => {
  expect(wouldPass(await audit(settings({ disableAllHooks: true }), policy), 'init')).toBeUndefined();
});

test('actions are ranked by what they add, and a broken hook gets the credit for its gap', async () => {
  const [bare, broken, fixed, guarded] = await Promise.all(
    [
      { 'CLAUDE.md': 'Hello' },
      envHook(1),
      envHook(2),
      settings({ permissions: { deny: denyRulesOf('env-files') } }),
    ].map((files) => audit(files, policy)),
  );
  expect(fixed.status).toBe('pass');
  const ranked = rankedActions([bare, { ...bare }, broken, guarded], 10);
  expect(
    ranked.map(({ name, repositories, wouldPass, wouldPassInAll }) => [
      name,
      repositories.length,
      wouldPass,
      wouldPassInAll,
    ]),
  ).toEqual([
    ['init', 3, 2, 2],
    ['wrong-exit-code', 1, 1, 3],
    ['guard-gap-warning', 1, 0, 3],
  ]);
});
