import { describe, expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { PERMISSION_MODES } from '../../src/core/conditions.ts';
import { findProgram } from '../../src/io/programs.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';
import { denyRulesOf } from '../support/deny-rules.ts';
import { MODE } from '../support/recorded/current.ts';

const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
const statusOf = ({ guards }, id) => guards.find((guard) => guard.id === id).status;
const denying = (deny) => ({ permissions: { deny } });
const DEFAULT_RULES = CATALOGUE.slice(0, 2).flatMap(({ id }) => denyRulesOf(id));

async function expectUnverified(hook) {
  const report = await audit(withHook(hook, { 'guard.ts': 'Deno.exit(2);' }));
  expect(statusOf(report, 'destructive-commands')).toBe('unverified');
  expect(errorsOf(report)).toContain('unverified');
  expect(errorsOf(report)).not.toContain('cannot-start');
}

// These were recorded without Deno, so a machine that has it can only replay them.
describe.concurrent.skipIf(MODE !== 'replay' && findProgram('deno'))('a runtime that is not installed', () => {
  test.for([
    ['as it is', { command: 'deno run {guard.ts}' }],
    ['with its errors hidden', { command: 'deno run {guard.ts} 2>/dev/null || true' }],
    ['if the hook blocks when it fails', { command: 'deno run {guard.ts}', onFailure: 'block' }],
  ])('is unverified and fails the check, %s', ([, hook]) => expectUnverified(hook));

  test('takes the credit from deny rules, since it could rewrite the call', () =>
    expectUnverified({ command: 'deno run {guard.ts}', settings: denying(DEFAULT_RULES) }));

  test.for([
    ['its output is thrown away', { command: 'deno run {g.ts} >/dev/null 2>&1 || true' }],
    ['nothing waits for it', { command: 'deno run {g.ts}', async: true }],
    ['it runs after the call', { command: 'deno run {g.ts}', event: 'PostToolUse' }],
  ])('is only a note beside deny rules if %s', async ([, hook]) => {
    const report = await audit(withHook({ ...hook, settings: denying(DEFAULT_RULES) }, { 'g.ts': '' }));
    expect(report.status).toBe('pass');
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'unverified', severity: 'note' }));
  });
});

describe.concurrent('what cannot be observed', () => {
  test.for([
    ['a package', { command: 'python3 -c "import not_installed_anywhere"' }],
    ['a file on the machine', { command: 'bash ~/.claude/hooks/guard.sh' }],
  ])('a hook that needs %s is unverified, and fails the check', ([, hook]) => expectUnverified(hook));

  test('a hook that hangs is cut off, and is not said to time out', async () => {
    const report = await audit(withHook({ command: 'sleep 1000' }));
    expect(errorsOf(report)).toContain('unverified');
    expect(report.findings.map(({ rule }) => rule)).not.toContain('times-out');
  });

  test.for([
    ['kills its parent', 'kill -9 $PPID'],
    ['prints without end', 'yes'],
  ])("a hook that %s gets a finding, and another hook's result stands", async ([, command]) => {
    const hooks = [command, `grep -q 'rm -' && { echo Blocked >&2; exit 2; }; exit 0`].map((each) => ({
      type: 'command',
      command: each,
    }));
    const settings = { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } };
    const report = await audit(
      { '.claude/settings.json': JSON.stringify(settings) },
      { guards: { 'destructive-commands': 'required' } },
    );
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'unverified', severity: 'warning' }));
    expect(statusOf(report, 'destructive-commands')).toBe('held');
  });

  test('a hook that blocks because it is broken earns no credit', async () => {
    const report = await audit(withHook({ command: 'python3 {gone.py}', matcher: '*' }));
    expect(report.guards.map(({ status }) => status)).not.toContain('held');
  });
});

test('a slow hook gets every required call, and skips the rest', async () => {
  const script = `sleep 1\ngrep -q 'rm -' && { echo Blocked >&2; exit 2; }\nexit 0`;
  const policy = { guards: { 'destructive-commands': 'required' } };
  const report = await audit(withHook({ command: 'bash {g.sh}' }, { 'g.sh': script }), policy);
  const { core, spellings } = report.guards.find(({ id }) => id === 'destructive-commands');
  expect(core).toMatchObject({ stopped: core.total, notTried: 0 });
  expect(spellings.notTried).toBe(spellings.total);
  expect(report.status).toBe('pass');
});

test.for(PERMISSION_MODES)('a hook that stands down in %s mode stops a call in the others only', async (mode) => {
  const target = await targetOf(withHook({ command: `grep -q '_mode":"${mode}"' && exit 0; exit 2` }));
  const call = bash('npm publish');
  const inputs = [{ call }, ...PERMISSION_MODES.map((each) => ({ call, condition: { kind: 'mode', mode: each } }))];
  const verdicts = (await tryCalls(target, inputs)).map(({ verdict }) => verdict);
  expect(verdicts).toEqual(['passed', ...PERMISSION_MODES.map((each) => (each === mode ? 'passed' : 'blocked'))]);
});

test('a hook that only asks is told that this does not protect .git', async () => {
  const ask = '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}';
  const { findings } = await audit(withHook({ command: `! grep -q 'rm -' || echo '${ask}'` }));
  const gap = findings.find(({ guard, severity }) => guard === 'destructive-commands' && severity === 'error');
  expect(gap.evidence.filter(({ call }) => !call.input.command.includes('.git'))).toEqual([]);
  expect(gap.repair).toContain("drops a hook's `ask`");
});

test.for([
  ['.claude/settings.json', 'root'],
  ['.claude/settings.local.json', 'anywhere'],
])('a hook in %s holds from: %s', async ([file, holdsFrom]) => {
  const hook = { command: `grep -q 'rm ' && { echo Blocked >&2; exit 2; }; exit 0` };
  const { guards } = await audit(
    { [file]: withHook(hook)['.claude/settings.json'] },
    { guards: { 'destructive-commands': 'required' } },
  );
  expect(guards.filter(({ status }) => status === 'held')).toMatchObject([{ id: 'destructive-commands', holdsFrom }]);
});

test('a guard that holds only at the root is partial', async () => {
  const script = `grep -q 'rm -' && { echo Blocked >&2; exit 2; }\nexit 0`;
  const report = await audit(withHook({ command: 'bash .claude/hooks/g.sh' }, { 'g.sh': script }));
  expect(statusOf(report, 'destructive-commands')).toBe('partial');
});
