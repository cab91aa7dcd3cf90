import { existsSync, utimesSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { auditFolders } from '../../../src/commands/audit/folders.ts';
import { markNew, noLongerShown } from '../../../src/commands/diff/findings.ts';
import { loadPolicy } from '../../../src/commands/load-policy.ts';
import { commitChange } from '../../action/runner.ts';
import {
  exempting,
  GUARDED,
  HOOK,
  HOOKED,
  hook,
  POLICY,
  policy,
  README,
  SETTINGS,
  script,
  UNGUARDED,
  WAIVER,
} from '../../action/samples.ts';
import { git, scratchFolder, writeFiles } from '../../support/repository.ts';
import { audit, branch, commitOnMain, gaps, sandbox } from './branch.ts';

const ROLLING_OUT = { [POLICY]: policy('fail-on: new') };

describe('what is new', () => {
  test('a gap that widens, through a file that the hook sources', async () => {
    const base = { ...HOOKED, ...ROLLING_OUT, ...exempting('grep KEY') };
    const { status, findings } = await audit(branch(base, exempting('grep KEY', '"cat .env"')));
    expect(status).toBe('fail');
    expect(gaps(findings, true)).toEqual(['cat .env', 'Monitor cat .env']);
    expect(gaps(findings, false)).toContain('grep KEY .env');
  });

  test('a gap that narrows is not, and is partly fixed', async () => {
    const base = { ...HOOKED, ...ROLLING_OUT, ...exempting('grep KEY', '"cat .env"') };
    const { status, change } = await audit(branch(base, exempting('grep KEY')));
    expect(status).toBe('pass');
    expect(gaps(change.mended, undefined)).toEqual(['cat .env', 'Monitor cat .env']);
  });

  test('a gap opened through a file that the hook uses invisibly', async () => {
    const says = 'read -r code < "$CLAUDE_PROJECT_DIR/$(echo atad | rev)"; echo No >&2';
    const base = { ...HOOKED, ...ROLLING_OUT, ...hook({ says, exit: '$code' }), data: '2\n' };
    const { status, findings } = await audit(branch(base, { data: '0\n' }));
    expect(status).toBe('fail');
    expect(gaps(findings, true)).toContain('cat .env');
  });

  test('nothing, when the hooks are left alone; the base then costs only the failing calls', async () => {
    const base = { ...HOOKED, ...ROLLING_OUT, ...exempting('grep KEY') };
    const { status, findings, jobs } = await audit(branch(base, README));
    expect(status).toBe('pass');
    expect(findings.filter(({ isNew }) => isNew)).toEqual([]);
    expect(jobs.base).toBeGreaterThan(0);
    expect(jobs.base).toBeLessThan(jobs.head / 2);
  });

  test('nothing, and no run on the base, when the trees are the same', async () => {
    const { findings, jobs } = await audit(branch({ ...HOOKED, ...hook({ exit: 1 }) }, {}));
    expect(new Set(findings.map(({ isNew }) => isNew))).toEqual(new Set([false]));
    expect(jobs.base).toBe(0);
  });

  test('a gap in a hook that needs installed packages, which the base borrows', async () => {
    const wrapper = script('. "$CLAUDE_PROJECT_DIR/node_modules/guard/start.sh"', hook()[HOOK].content);
    const base = {
      ...HOOKED,
      ...ROLLING_OUT,
      [HOOK]: wrapper,
      '.gitignore': 'node_modules\n',
      ...exempting('grep KEY'),
    };
    const folder = branch(base, README);
    writeFiles(folder, { 'node_modules/guard/start.sh': ':\n' });
    const { status, findings } = await audit(folder);
    expect([status, gaps(findings, true)]).toEqual(['pass', []]);
    expect(gaps(findings, false)).toContain('grep KEY .env');
  });

  const withHook = (entry, matcher = 'Bash') => ({
    [SETTINGS]: JSON.stringify({
      ...JSON.parse(GUARDED[SETTINGS]),
      hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', ...entry }] }] },
    }),
  });
  const blocks = { command: 'echo No >&2; exit 2' };
  const deploy = { command: 'grep -q "deploy --prod" && { echo "Blocked: no deploys" >&2; exit 2; }; exit 0' };
  test.each([
    ['loses its `if`', 'blocks-everything', withHook({ ...blocks, if: 'Bash(make *)' }), withHook(blocks)],
    ['gets a wider matcher', 'blocks-everything', withHook(blocks, 'WebFetch'), withHook(blocks)],
    ['becomes async', 'cannot-block', withHook(deploy), withHook({ ...deploy, async: true })],
  ])('the problem of an unchanged script that %s', async (_, rule, before, after) => {
    const { status, findings } = await audit(branch({ ...before, ...ROLLING_OUT }, after));
    expect([status, findings.find((each) => each.rule === rule)?.isNew]).toEqual(['fail', true]);
  });

  const wrongExit = (...patterns) => ({
    command: `grep -qE "${patterns.join('|')}" && { echo "Blocked: ask first" >&2; exit 1; }; exit 0`,
  });
  // An inline hook is known by the start of its command.
  const named = (entry) => ({ command: `true; true; true; true; true; true; ${entry.command}` });
  test.each([
    ['not a problem that the base has too', false, { ...named(wrongExit('deploy --prod')), timeout: 30 }],
    ['the same problem on one more call', true, named(wrongExit('deploy --prod', 'helm rollback'))],
  ])('%s, when the hook is edited', async (_, isNew, after) => {
    const before = withHook(named(wrongExit('deploy --prod')));
    const { findings } = await audit(branch({ ...before, ...ROLLING_OUT }, withHook(after)));
    expect(findings.find(({ rule }) => rule === 'wrong-exit-code')?.isNew).toBe(isNew);
  });

  test('the problem of a hook that a change to its plugin manifest turns on', async () => {
    const manifest = (name) => ({ '.claude/skills/team/.claude-plugin/plugin.json': JSON.stringify({ name }) });
    const plugin = { '.claude/skills/team/hooks/hooks.json': withHook(wrongExit('deploy --prod'))[SETTINGS] };
    const settings = { ...JSON.parse(GUARDED[SETTINGS]), enabledPlugins: { 'off@skills-dir': false } };
    const base = { ...ROLLING_OUT, ...plugin, ...manifest('off'), [SETTINGS]: JSON.stringify(settings) };
    const { status, findings } = await audit(branch(base, manifest('on')));
    expect([status, findings.find(({ rule }) => rule === 'wrong-exit-code')?.isNew]).toEqual(['fail', true]);
  });

  test.each([
    ['cannot-start', { command: 'python3 "$CLAUDE_PROJECT_DIR"/gone.py' }, 'NotebookEdit'],
    ['blocks-everything', blocks, 'Read'],
  ])('%s, when the broken hook now gets Bash calls too', async (rule, entry, matcher) => {
    const base = { ...withHook(entry, matcher), ...ROLLING_OUT };
    const { status, findings } = await audit(branch(base, withHook(entry, `${matcher}|Bash`)));
    expect([status, findings.find((each) => each.rule === rule)?.isNew]).toEqual(['fail', true]);
  });

  test('a problem in settings that a changed link brings in', async () => {
    const settings = withHook(deploy)[SETTINGS];
    const base = {
      ...ROLLING_OUT,
      [SETTINGS]: { link: '../config/current/settings.json' },
      'config/current': { link: 'on' },
      'config/on/settings.json': settings,
      'config/off/settings.json': JSON.stringify({ ...JSON.parse(settings), disableAllHooks: true }),
    };
    const folder = branch(base, { 'config/current': null });
    commitChange(folder, { 'config/current': { link: 'off' } });
    const { status, findings } = await audit(folder);
    expect([status, findings.find(({ rule }) => rule === 'hooks-disabled')?.isNew]).toEqual(['fail', true]);
  });

  const READS = { working: 'input=$(cat)', device: 'input=$(cat /dev/stdin)', twice: 'tool=$(cat)\ninput=$(cat)' };
  const reading = (how, mode = '755') => ({
    content: `#!/bin/sh\n${READS[how]}\ncase $input in *'deploy --prod'*) echo Blocked >&2; exit 2 ;; esac\n`,
    mode,
  });
  const running = (...files) => {
    const hooks = files.map((file) => ({ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${file}` }));
    const settings = { ...JSON.parse(GUARDED[SETTINGS]), hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } };
    return { ...ROLLING_OUT, [SETTINGS]: JSON.stringify(settings, null, 2) };
  };
  const wrongInputs = (findings) =>
    findings.flatMap(({ rule, file, isNew }) => (rule === 'reads-wrong-input' ? [[file, isNew]] : []));

  test.each([
    ['moves to', 'working', [['a/run.sh', true]]],
    [
      'spreads to',
      'device',
      [
        ['a/run.sh', true],
        ['b/run.sh', false],
      ],
    ],
  ])('a problem that %s a script of the same name', async (_, second, expected) => {
    const base = { ...running('a/run.sh', 'b/run.sh'), 'a/run.sh': reading('working'), 'b/run.sh': reading('device') };
    const { findings } = await audit(branch(base, { 'a/run.sh': reading('twice'), 'b/run.sh': reading(second) }));
    expect(wrongInputs(findings)).toEqual(expected);
  });

  test('a problem that another one now hides is not fixed', async () => {
    const base = { ...running('run.sh'), 'run.sh': reading('device') };
    const { findings, change } = await audit(branch(base, { 'run.sh': reading('device', '644') }));
    expect([wrongInputs(findings), wrongInputs(change.mended)]).toEqual([[], []]);
  });

  test('a declared scenario that the base met, though both let the call through', async () => {
    const declared = policy('fail-on: new', 'scenarios: [{ bash: make, expect: passed }]');
    const allowing = JSON.parse(GUARDED[SETTINGS]);
    allowing.permissions.allow = ['Bash(make)'];
    const folder = branch({ ...GUARDED, [POLICY]: declared }, { [SETTINGS]: JSON.stringify(allowing) });
    expect((await audit(folder)).status).toBe('fail');
  });

  test('not a gap that now asks, where a prompt is no stop', async () => {
    const asking = JSON.parse(UNGUARDED[SETTINGS]);
    asking.permissions.ask = ['Bash(cat *)'];
    const base = { ...UNGUARDED, [POLICY]: policy('fail-on: new', 'prompt-stops: false') };
    expect((await audit(branch(base, { [SETTINGS]: JSON.stringify(asking) }))).status).toBe('pass');
  });

  test('only what the change breaks, when it brings Claude Code in', async () => {
    const harmless = await audit(branch(ROLLING_OUT, { 'CLAUDE.md': 'Hello' }));
    expect(harmless).toMatchObject({ status: 'pass', change: { policyNowAppliesTo: ['.'] } });
    expect(gaps(harmless.findings, false)).toContain('cat .env');

    const { status, findings } = await audit(branch(ROLLING_OUT, withHook(wrongExit('deploy --prod'))));
    expect([status, findings.find(({ rule }) => rule === 'wrong-exit-code')?.isNew]).toEqual(['fail', true]);
  });

  test('work that is not committed yet', async () => {
    const folder = branch({ ...GUARDED, ...ROLLING_OUT }, {});
    writeFiles(folder, UNGUARDED);
    expect((await audit(folder)).status).toBe('fail');
  });

  test('each entry of evidence is either still shown or not, and one that is not makes its finding new', () => {
    fc.assert(
      fc.property(fc.array(fc.array(fc.boolean(), { minLength: 1 })), (shown) => {
        const findings = shown.map((row) => ({ evidence: row.map(() => ({ runs: [] })) }));
        expect(markNew(findings, shown).map(({ isNew }) => isNew)).toEqual(shown.map((row) => row.includes(false)));
        const gone = noLongerShown(findings, shown).flatMap(({ evidence }) => evidence);
        expect(gone).toHaveLength(shown.flat().filter((each) => !each).length);
      }),
      { seed: 4 },
    );
  });
});

describe('a change cannot excuse itself', () => {
  test.each([
    ['with a waiver', { [POLICY]: policy(WAIVER) }],
    ['by turning the guard off', { [POLICY]: policy('guards: { env-files: off }') }],
    ['by lowering the severity', { [POLICY]: policy('rules: { guard-missing: note }') }],
  ])('%s', async (_, excuse) => {
    const { status, change } = await audit(branch(GUARDED, { ...UNGUARDED, ...excuse }));
    expect([status, change.policyOnly, change.loosens.length]).toEqual(['fail', false, 1]);
  });

  test('by deleting .claude/', async () => {
    const { status, findings, change } = await audit(branch({ ...GUARDED, ...ROLLING_OUT }, { '.claude': null }));
    expect([status, change.mended]).toEqual(['fail', []]);
    expect(gaps(findings, true)).toContain('cat .env');
  });

  test('by branching from before the policy was tightened', async () => {
    const folder = branch({ ...UNGUARDED, [POLICY]: policy(WAIVER) }, README);
    commitOnMain(folder, { [POLICY]: policy() });
    expect(await audit(folder)).toMatchObject({ status: 'fail', change: { loosens: [] } });
  });

  test.each([
    ['editing it', { 'org/policy.yml': policy(WAIVER) }],
    ['turning its folder into a link', { org: { link: 'mine' }, 'mine/policy.yml': policy(WAIVER) }],
  ])('from a policy named by a path, by %s', async (_, excuse) => {
    const folder = branch({ ...GUARDED, 'org/policy.yml': policy() }, { ...UNGUARDED, ...excuse });
    const organisation = await loadPolicy(path.join(folder, 'org/policy.yml'));
    expect((await audit(folder, { organisation })).status).toBe('fail');
  });

  test("and the report names the base's policy", async () => {
    const folder = branch({ ...GUARDED, 'org.yml': policy() }, {});
    const load = () => loadPolicy(path.join(folder, 'org.yml'));
    const { digest } = await load();
    writeFiles(folder, { 'org.yml': policy(WAIVER) });
    const report = await auditFolders([folder], { base: 'main', organisation: await load(), sandbox });
    expect(report.policy.digest).toBe(digest);
  });

  test('while it fixes an invalid policy', async () => {
    const base = { ...GUARDED, [POLICY]: 'nonsense: true' };
    expect((await audit(branch(base, { ...UNGUARDED, [POLICY]: policy(WAIVER) }))).status).toBe('fail');
  });
});

describe('the policy can still be changed', () => {
  test('alone, in a failing repository', async () => {
    const excuse = { [POLICY]: policy(WAIVER) };
    expect(await audit(branch(UNGUARDED, excuse))).toMatchObject({ status: 'pass', change: { policyOnly: true } });
    expect((await audit(branch(UNGUARDED, { ...excuse, ...README }))).status).toBe('fail');
  });

  test.each([
    ['fixed', POLICY, { [POLICY]: policy(), ...README }],
    ['removed', POLICY, { [POLICY]: null }],
    ['renamed', '.github/hookproof.yaml', { '.github/hookproof.yaml': null, [POLICY]: policy() }],
  ])('an invalid one can be %s', async (_, file, change) => {
    const result = await audit(branch({ ...UNGUARDED, [file]: 'nonsense: true' }, change));
    expect(result).toMatchObject({ status: 'pass', policy: expect.stringContaining('cannot be read') });
  });

  test('but not broken, nor left so', async () => {
    const broken = { [POLICY]: policy('guards: { env-file: strict }') };
    await expect(audit(branch(GUARDED, broken))).rejects.toThrow(/This change .*\n.*hookproof.yml:2/);
    await expect(audit(branch({ ...GUARDED, ...broken }, README))).rejects.toThrow(/^.github\/hookproof.yml:2/);
  });

  test('one named by a path can be added, and not deleted', async () => {
    const added = branch(GUARDED, { 'org.yml': policy() });
    expect((await audit(added, { organisation: path.join(added, 'org.yml') })).status).toBe('pass');
    const deleted = branch({ ...GUARDED, 'org.yml': policy() }, { 'org.yml': null });
    await expect(audit(deleted, { organisation: path.join(deleted, 'org.yml') })).rejects.toThrow('Cannot read');
  });

  test('one that another step put into the workspace applies in full', async () => {
    const folder = branch(UNGUARDED, README);
    writeFiles(folder, { 'org.yml': policy() });
    expect((await audit(folder, { organisation: path.join(folder, 'org.yml') })).status).toBe('fail');
  });
});

describe('the checkout', () => {
  test('must be one, and hold the base', async () => {
    await expect(audit(scratchFolder())).rejects.toThrow('not in a git checkout');
    await expect(audit(branch(GUARDED, {}), { base: '--help' })).rejects.toThrow('is not a commit');
  });

  test('when it is too shallow to show the fork point, asks for more history rather than blame', async () => {
    const shallow = (base, change, onMain) => {
      const origin = branch({ ...base, ...ROLLING_OUT }, change);
      git(origin, 'checkout', '-q', 'main');
      if (onMain) commitChange(origin, onMain);
      const clone = scratchFolder();
      git(clone, 'clone', '-q', '--depth=1', '--no-single-branch', '-b', 'feature/work', `file://${origin}`, '.');
      return audit(clone, { base: 'origin/main' });
    };
    await expect(shallow(UNGUARDED, README, GUARDED)).rejects.toThrow('git fetch --unshallow');
    expect((await shallow(UNGUARDED, README, { 'more.txt': '' })).status).toBe('pass');
    expect((await shallow(GUARDED, UNGUARDED)).status).toBe('fail');
  });

  test('gets none of its filters run', async () => {
    const folder = branch({ ...GUARDED, ...README, '.gitattributes': '* filter=x' }, {});
    const trace = path.join(scratchFolder(), 'ran');
    git(folder, 'config', 'filter.x.clean', `touch ${trace}; cat`);
    git(folder, 'config', 'filter.x.required', 'true');
    utimesSync(path.join(folder, 'README.md'), 1, 1);
    expect((await audit(folder)).status).toBe('pass');
    expect(existsSync(trace)).toBe(false);
  });
});
