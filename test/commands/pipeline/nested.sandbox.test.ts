import { describe, expect, test } from 'vitest';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { openUnderPolicy } from '../../../src/commands/open-folder.ts';
import { tryCalls } from '../../../src/commands/try/try.ts';
import { commit, git, writeRepository } from '../../support/repository.ts';
import { policyFile, sandbox } from '../org/support.ts';
import {
  auditFolder,
  DENYING,
  guard,
  hooked,
  NO_GUARDS,
  PROD,
  problems,
  SCRIPT,
  SETTINGS,
  SOUND,
  under,
} from './support.ts';

const audit = (files, policy?) => auditFolder(writeRepository(files), policy);
const RELEASE = { tool: 'Bash', input: { command: 'shipit prod' } };

describe.concurrent('a nested project', () => {
  test('is audited and fixed when the root has no files of Claude Code’s', async () => {
    const folder = writeRepository(under('app', { ...SOUND, [SCRIPT]: guard(1) }));
    const report = await auditFolder(folder);
    expect(report.status).toBe('fail');
    expect(problems(report)).toEqual([`wrong-exit-code app/${SCRIPT}`, `guard-missing app/${SETTINGS}`]);

    const fixed = await fixRepository({ ...(await openUnderPolicy(folder, policyFile(PROD))), sandbox });
    expect(fixed).toMatchObject({ changes: { [`app/${SCRIPT}`]: guard(2) }, passes: { before: false, after: true } });
  });

  test.for([
    ['Install shopctl first.', 'unverified'],
    ['Nothing to install.', 'cannot-start'],
  ])('expects the programs that the repository’s README names: %s', async ([readme, rule]) => {
    const files = { 'README.md': readme, [`app/${SETTINGS}`]: hooked('shopctl guard') };
    expect((await audit(files, NO_GUARDS)).findings.map((each) => each.rule)).toEqual([rule]);
  });

  test.for([
    ['its repository’s, if it has none', { '.nvmrc': '99\n' }, true],
    ['its own', { '.nvmrc': '99\n', 'app/.nvmrc': '1\n' }, false],
  ])('asks for a version of Node: %s', async ([, pins, isUnverified]) => {
    const files = { ...pins, [`app/${SETTINGS}`]: hooked('node --strip-all-types guard.ts'), 'app/guard.ts': '' };
    const { findings } = await audit(files, NO_GUARDS);
    expect(findings.some(({ rule }) => rule === 'unverified')).toBe(isUnverified);
    expect(problems({ findings }).length === 0).toBe(isUnverified);
  });

  test('fails a sound root by turning its own hooks off', async () => {
    const off = { ...SOUND, [SETTINGS]: hooked(undefined, { disableAllHooks: true }) };
    const report = await audit({ [SETTINGS]: DENYING, ...under('services/pay', off) });
    expect(report.status).toBe('fail');
    expect(problems(report)).toContain(`hooks-disabled services/pay/${SETTINGS}`);
  });

  test.for([
    ['approves everything', '{"permissions":{"allow":["Bash(*)"]}}', 'fail'],
    ['keeps its rule', '{"permissions":{"deny":["Bash(shipit prod*)"],"allow":["Bash(make test)"]}}', 'pass'],
  ])('is compared with its base when a change %s', async ([, settings, status]) => {
    const folder = writeRepository({ [`services/pay/${SETTINGS}`]: DENYING });
    const base = git(folder, 'rev-parse', 'HEAD');
    commit(folder, { [`services/pay/${SETTINGS}`]: settings });
    expect((await auditFolder(folder, `fail-on: new\n${PROD}`, { base })).status).toBe(status);
  });

  test.for([
    ['a relative path', { [`apps/web/${SETTINGS}`]: hooked('"$CLAUDE_PROJECT_DIR"/../../tools/guard.sh') }],
    ['git', { [`apps/web/${SETTINGS}`]: hooked('"$(git rev-parse --show-toplevel)"/tools/guard.sh') }],
    ['a link', { [`apps/web/${SETTINGS}`]: hooked(), [`apps/web/${SCRIPT}`]: { link: '../../../../tools/guard.sh' } }],
  ])('reaches the rest of the checkout through %s', async ([, files]) => {
    const folder = writeRepository({ ...files, 'tools/guard.sh': guard() });
    const report = await auditFolder(folder);
    expect([report.status, problems(report)]).toEqual(['pass', []]);
    expect(report.hooks[0].coverage).toMatchObject({ refusals: 1, reached: 1 });
    const [tried] = await tryCalls({ ...(await openUnderPolicy(`${folder}/apps/web`)), sandbox }, [{ call: RELEASE }]);
    expect(tried.verdict).toBe('blocked');
  });

  test('is not the top of the checkout', async () => {
    const report = await audit(
      under('app', { ...SOUND, [SETTINGS]: hooked(`"$(git rev-parse --show-toplevel)"/${SCRIPT}`) }),
    );
    expect(problems(report)).toContain(`cannot-start app/${SETTINGS}`);
  });

  test("gets the root's local settings, and not its shared ones", async () => {
    const nested = { [`app/${SETTINGS}`]: '{}' };
    expect(problems(await audit({ ...nested, [SETTINGS]: DENYING }))).toEqual([`guard-missing app/${SETTINGS}`]);
    expect(problems(await audit({ ...nested, '.claude/settings.local.json': DENYING }))).toEqual([]);
  });
});

describe.concurrent('a marketplace', () => {
  const plugin = (exit) => ({
    '.claude-plugin/marketplace.json': '{"name":"acme","plugins":[{"name":"safety","source":"./plugins/safety"}]}',
    'plugins/safety/hooks/hooks.json': hooked('"${CLAUDE_PLUGIN_ROOT}"/hooks/guard.sh'),
    'plugins/safety/hooks/guard.sh': guard(exit),
  });

  test("answers for its plugins' hooks", async () => {
    expect(problems(await audit(plugin(1), NO_GUARDS))).toEqual(['wrong-exit-code plugins/safety/hooks/guard.sh']);
  });

  test('need not hold the guards', async () => {
    expect(await audit(plugin(2), '')).toMatchObject({ status: 'pass', hooks: [{ active: 'sometimes' }] });
  });
});

test("Claude Code's sandbox is named when it takes away the only prompt", async () => {
  const own = { enabled: true, autoAllowBashIfSandboxed: true };
  const report = await audit({ [SETTINGS]: JSON.stringify({ sandbox: own, permissions: { ask: ['Bash'] } }) });
  expect(report.status).toBe('fail');
  expect(report.findings.find(({ rule }) => rule === 'blanket-approval').message).toContain('autoAllowBashIfSandboxed');
  expect((await audit({ [SETTINGS]: JSON.stringify({ ...JSON.parse(DENYING), sandbox: own }) })).status).toBe('pass');
});
