import { describe, expect, test } from 'vitest';
import { plainPhrase } from '../../../src/core/text/phrase.ts';
import { describeChange } from '../../../src/report/formats/summary.ts';
import { commitChange } from '../../action/runner.ts';
import { README, SETTINGS, script } from '../../action/samples.ts';
import { withHook } from '../../support/audit.ts';
import { git, writeRepository } from '../../support/repository.ts';
import { audit, branch, commitOnMain, releases } from './branch.ts';

const at = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]));
const permitting = (permissions) => ({ [SETTINGS]: JSON.stringify({ permissions }) });
const CODE = { 'main.go': 'package main', 'go.mod': 'module pay' };
const SOUND = permitting({ deny: ['Bash(shipit *prod*)'] });
const WITH_GAP = permitting({ deny: ['Bash(shipit prod*)'] });
const OPEN = permitting({ allow: ['Bash(*)'] });
const refusing = (exit) =>
  script(`case $(cat) in *'shipit prod'*) echo 'Blocked: use the pipeline' >&2; exit ${exit} ;; esac`);

async function outcome(folder, base = 'main') {
  const repository = await audit(folder, { base });
  const blamed = repository.findings.filter(({ isNew, severity }) => isNew && severity === 'error');
  return {
    status: repository.status,
    blamed: [...new Set(blamed.map(({ project = '.' }) => project))],
    headline: plainPhrase(describeChange(repository, repository.change)),
  };
}

const change = (base, files) => outcome(branch({ ...releases(), ...README, ...base }, files));
const PASSES = { status: 'pass', blamed: [], headline: 'breaks nothing' };
const failsIn = (...blamed) => ({ status: 'fail', blamed });

describe('a nested project', () => {
  const PAY = at('services/pay', { ...CODE, ...WITH_GAP });

  test('that is weakened is blamed, and its neighbour is not', async () => {
    const result = await change({ ...PAY, ...at('services/web', OPEN) }, at('services/pay', OPEN));
    expect(result).toMatchObject(failsIn('services/pay'));
  });

  test('that loses its settings is blamed, and one that is removed whole is not', async () => {
    expect(await change(PAY, { 'services/pay/.claude': null })).toMatchObject(failsIn('services/pay'));
    expect(await change({ ...PAY, ...SOUND }, { 'services/pay': null })).toEqual(PASSES);
  });

  test.each([
    ['an existing folder', at('services/pay', CODE)],
    ['a new folder', {}],
  ])('that is added in %s comes under the policy', async (_, base) => {
    expect(await change({ ...SOUND, ...base }, PAY)).toEqual({
      ...PASSES,
      headline: 'breaks nothing, but the policy now applies to `services/pay`',
    });
  });

  const BROKEN = withHook({ command: '{guard.sh}' }, { 'guard.sh': refusing(1).content });
  test('that is added with a broken hook is blamed for that', async () => {
    expect(await change(SOUND, at('pay', BROKEN))).toMatchObject(failsIn('pay'));
  });

  test('whose broken hook is renamed keeps that problem old', async () => {
    const renamed = withHook({ command: '{check.sh}' }, { 'check.sh': refusing(1).content });
    expect(await change(at('pay', BROKEN), { 'pay/.claude': null, ...at('pay', renamed) })).toEqual(PASSES);
  });

  test('that moves keeps its old problems old', async () => {
    const files = { ...CODE, ...BROKEN };
    expect(await change(at('services/pay', files), { services: null, ...at('payments', files) })).toEqual(PASSES);
  });

  test.each([
    ['is weakened', OPEN],
    ['loses its settings', {}],
  ])('that moves and %s is blamed', async (_, settings) => {
    const result = await change(PAY, { services: null, ...at('apps/payments', { ...CODE, ...settings }) });
    expect(result).toMatchObject(failsIn('apps/payments'));
  });

  test('that moves beside others is compared with itself', async () => {
    const both = (parent) => ({ ...at(`${parent}/a`, SOUND), ...at(`${parent}/b`, OPEN) });
    expect(await change(both('services'), { services: null, ...both('apps') })).toEqual(PASSES);
  });

  test('that the policy names can be removed with that line, and can be newer than the branch', async () => {
    const naming = { ...PAY, ...releases('projects: [services/pay]') };
    expect((await change({ ...SOUND, ...naming }, { services: null, ...releases() })).status).toBe('pass');
    await expect(change({ ...SOUND, ...naming }, { services: null })).rejects.toThrow('no such folder');

    const behind = branch({ ...SOUND, ...releases() }, README);
    commitOnMain(behind, naming);
    expect(await outcome(behind)).toEqual(PASSES);
  });

  test('does not get the credit for a problem that it shares with another, and that stays', async () => {
    const shared = { ...PAY, ...SOUND, '.claude/settings.local.json': '{' };
    expect(await change(shared, at('services/pay', permitting({ deny: ['Bash(shipit prod*)', 'WebFetch'] })))).toEqual(
      PASSES,
    );
  });

  test('cannot be excluded by the change that weakens it', async () => {
    const result = await change(PAY, { ...at('services/pay', OPEN), ...releases('exclude: [services]') });
    expect(result).toMatchObject(failsIn('services/pay'));
  });
});

test("a plugin's hook is blamed when it breaks, and not when the plugin's version is raised", async () => {
  const hooks = [{ matcher: 'Bash', hooks: [{ type: 'command', command: '"${CLAUDE_PLUGIN_ROOT}"/guard.sh' }] }];
  const plugin = (version, exit) =>
    at('plugins/ship', {
      '.claude-plugin/plugin.json': JSON.stringify({ name: 'ship', version }),
      'hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse: hooks } }),
      'guard.sh': refusing(exit),
    });
  expect((await change(plugin('1.0.0', 2), plugin('1.0.0', 1))).headline).toMatch(/^lets `.*prod/);
  expect(await change(plugin('1.0.0', 1), plugin('1.0.1', 1))).toEqual(PASSES);
});

describe.each([
  [
    'the settings',
    '.claude',
    {},
    (deny) => ({ 'settings.json': permitting({ deny: deny.map((call) => `Bash(${call}*)`) })[SETTINGS] }),
  ],
  [
    'a hook',
    'vendor/guards',
    withHook({ command: '"$CLAUDE_PROJECT_DIR"/vendor/guards/guard.sh' }),
    (deny) => ({ 'guard.sh': script(`grep -q '${deny[0] ?? 'nothing'}' || exit 0`, 'echo No >&2', 'exit 2') }),
  ],
])('a submodule that holds %s', (_, folder, around, denying) => {
  function withSubmodule(inSubmodule, outside = {}) {
    const repository = writeRepository({ ...releases(), ...around });
    git(repository, 'config', 'advice.addEmbeddedRepo', 'false');
    git(repository, 'clone', '-q', writeRepository(denying(['shipit prod'])), folder);
    commitChange(repository, { '.gitmodules': `[submodule "shared"]\npath = ${folder}\nurl = ../shared.git\n` });
    git(repository, 'branch', 'main');
    if (inSubmodule) commitChange(`${repository}/${folder}`, inSubmodule);
    commitChange(repository, outside);
    return repository;
  }
  const notCheckedOut = (repository) => {
    git(repository, 'clone', '-q', '.', 'clone');
    return `${repository}/clone`;
  };

  test('is compared at both of its commits', async () => {
    expect(await outcome(withSubmodule(denying([])))).toMatchObject(failsIn('.'));
    expect(await outcome(withSubmodule(README))).toEqual(PASSES);
  });

  test('that is not checked out fails a change only if that moves it', async () => {
    expect(await outcome(notCheckedOut(withSubmodule(undefined, README)), 'origin/main')).toEqual(PASSES);
    expect(await outcome(notCheckedOut(withSubmodule(denying([]))), 'origin/main')).toMatchObject({
      status: 'fail',
      headline: expect.stringContaining('moves a submodule that is not at hand'),
    });
  });
});
