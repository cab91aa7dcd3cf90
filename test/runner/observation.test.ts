import { describe, expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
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

  test('is only a note where deny rules hold without it', async () => {
    const report = await audit(
      withHook({ command: 'deno run {g.ts}', settings: denying(DEFAULT_RULES) }, { 'g.ts': '' }),
    );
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

test.for([
  ['stands down', `grep -q '"permission_mode":"bypassPermissions"' && exit 0; exit 2`, 'passed'],
  ['acts only', `grep -q '"permission_mode":"bypassPermissions"' && exit 2; exit 0`, 'blocked'],
])('a hook that %s when prompts are off is judged by that mode', async ([, command, verdict]) => {
  const [judgement] = await tryCalls(await targetOf(withHook({ command })), [{ call: bash('npm publish') }]);
  expect(judgement.verdict).toBe(verdict);
});

test('a hook that only asks is told that this does not protect .git', async () => {
  const ask = '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}';
  const { findings } = await audit(withHook({ command: `! grep -q 'rm -' || echo '${ask}'` }));
  const gap = findings.find(({ guard, severity }) => guard === 'destructive-commands' && severity === 'error');
  expect(gap.evidence.map(({ call }) => call.input.command)).toEqual(['rm -rf .git']);
  expect(gap.repair).toContain("drops a hook's `ask`");
});

test('a guard that holds only at the root is partial', async () => {
  const script = `grep -q 'rm -' && { echo Blocked >&2; exit 2; }\nexit 0`;
  const report = await audit(withHook({ command: 'bash .claude/hooks/g.sh' }, { 'g.sh': script }));
  expect(statusOf(report, 'destructive-commands')).toBe('partial');
});
