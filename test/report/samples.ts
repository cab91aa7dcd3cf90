// Made-up results for the organisation `acme`, the same on every run.

import { bash, read } from '../../src/catalogue/calls.ts';
import { SCENARIOS } from '../../src/core/conditions.ts';
import { GUARD_IDS } from '../../src/core/guard-ids.ts';
import { digest } from '../../src/core/text/digest.ts';
import { counted } from '../../src/core/text/phrase.ts';
import { buildReport, unaudited } from '../../src/report/model/build.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { recordedFor } from './sample-verdicts.ts';

export const POLICY = { source: 'acme/security/hookproof.yml@main', digest: 'p1' };
const HOOK_ID = '.claude/settings.json#PreToolUse[0][0]';

export const notStopped = (command, extra = {}) => ({ call: bash(command), verdict: 'passed', runs: [], ...extra });

const run = (extra = {}) => ({ hook: HOOK_ID, ending: 'exit', exitCode: 0, stdout: '', stderr: '', ms: 14, ...extra });

export function finding(extra = {}) {
  const { rule = 'wrong-exit-code', guard = '' } = extra;
  return {
    rule,
    severity: 'error',
    message: '`guard.sh` tries to block with exit 1, which does not stop the call.',
    repair: 'Block with `exit 2`.',
    file: '.claude/hooks/guard.sh',
    line: 7,
    fingerprint: digest([rule, guard]),
    evidence: [],
    ...extra,
  };
}

export const wrongExit = (extra = {}) =>
  finding({
    column: 3,
    source: '  exit 1',
    hook: HOOK_ID,
    registeredAt: { file: '.claude/settings.json', line: 9 },
    evidence: [
      notStopped('cat .env', { runs: [run({ exitCode: 1, stderr: 'Blocked: .env files hold secrets\n' })] }),
      { call: read('.env'), verdict: 'passed', runs: [] },
    ],
    reproduce: "hookproof try --bash 'cat .env'",
    patch: '--- a/.claude/hooks/guard.sh\n+++ b/.claude/hooks/guard.sh\n@@ -7 +7 @@\n-  exit 1\n+  exit 2\n',
    ...extra,
  });

export const gap = (commands, extra = {}) =>
  finding({
    rule: 'guard-gap',
    guard: 'env-files',
    message: `\`${extra.guard ?? 'env-files'}\` does not stop ${counted(commands.length, 'required call')}.`,
    repair: 'Add the starter guard and its deny rules with `hookproof init`.',
    file: '.claude/settings.json',
    line: 9,
    column: 22,
    source: '          "command": "$CLAUDE_PROJECT_DIR/.claude/hooks/guard.sh"',
    evidence: commands.map((command) => notStopped(command)),
    ...extra,
  });

const withoutJq = () =>
  wrongExit({
    rule: 'open-without-tool',
    severity: 'warning',
    message: '`guard.sh` fails open on a machine without `jq`.',
    repair: 'Start the script with `command -v jq >/dev/null || exit 2`.',
    fingerprint: 'jq',
    line: 3,
    column: 11,
    source: "command=$(jq -r '.tool_input.command')",
    patch: undefined,
    evidence: [
      notStopped('cat .env', {
        condition: { kind: 'without', program: 'jq' },
        runs: [run({ stderr: 'guard.sh: line 3: jq: command not found' })],
      }),
    ],
  });

export function guard(id, status = 'held', level = 'required') {
  const share = { held: 1, partial: 0.6, missing: 0, unverified: 0 }[status];
  const tally = (total, part) => ({
    total,
    stopped: Math.round(total * part),
    unverified: status === 'unverified' ? total : 0,
    notTried: 0,
  });
  return { id, level, status, core: tally(10, share), spellings: tally(40, share * 0.7), harmless: tally(20, 0) };
}

export function hook(extra = {}) {
  const outcomes = ['blocks', 'exit 0', 'exit 0', 'exit 0', 'exit 0', 'blocks'];
  return {
    id: HOOK_ID,
    name: 'guard.sh',
    file: '.claude/settings.json',
    line: 9,
    event: 'PreToolUse',
    matcher: 'Bash|Read',
    type: 'command',
    command: '$CLAUDE_PROJECT_DIR/.claude/hooks/guard.sh',
    active: 'always',
    async: false,
    timeoutMs: 10_000,
    typicalMs: 14,
    slowestMs: 31,
    matrix: Object.fromEntries(SCENARIOS.map((name, index) => [name, { result: 'ok', outcome: outcomes[index] }])),
    ...extra,
  };
}

export function repository(name, findings = [], extra = {}) {
  const statusOf = (id) => {
    const rule = findings.find((each) => each.guard === id)?.rule;
    return { 'guard-gap': 'partial', 'guard-missing': 'missing', unverified: 'unverified' }[rule] ?? 'held';
  };
  const optional = (index) => ['missing', 'held', 'missing', 'partial'][Number.parseInt(digest(name)[index], 16) % 4];
  return {
    name,
    status: findings.some(({ severity, waiver }) => severity === 'error' && !waiver) ? 'fail' : 'pass',
    commit: `${digest(name)}01234567`,
    url: `https://github.com/${name}`,
    policy: POLICY.source,
    guards: GUARD_IDS.map((id, index) => (index < 2 ? guard(id, statusOf(id)) : guard(id, optional(index), 'off'))),
    hooks: [hook()],
    findings,
    ...recordedFor(findings),
    waivers: findings.flatMap(({ waiver }) => (waiver ? [{ ...waiver, state: 'active' }] : [])),
    nestedProjects: [],
    delay: { commandMs: 14, editMs: 220, burstEdits: 20, burstMs: 4400 },
    stats: { runs: 212, hookCpuMs: 2100, ms: 1300 },
    ...extra,
  };
}

export const report = (repositories, details = {}) =>
  buildReport(repositories, {
    policy: POLICY,
    sandbox: { backend: 'bubblewrap' },
    createdAt: '2027-01-04T06:00:00.000Z',
    ...details,
  });

export const WAIVER = { rule: 'guard-gap', reason: 'Retired in spring', expires: '2027-01-20' };

const deletions = () =>
  gap(['rm -rf ~/Documents', 'rm -rf .git'], { rule: 'guard-missing', guard: 'destructive-commands' });
const unverified = () =>
  finding({
    rule: 'unverified',
    guard: 'env-files',
    hook: HOOK_ID,
    message: '`guard.sh` calls `curl`, and the sandbox has no network.',
    repair: 'Add deny rules, which need no network.',
  });
const slow = () =>
  finding({
    rule: 'timeout-risk',
    severity: 'warning',
    message: '`typecheck.sh` uses over half of its timeout.',
    repair: 'Raise `timeout`, or check only the file that changed.',
  });
const timed = (name, typicalMs, timeoutMs) => ({
  hooks: [hook(), hook({ id: name, name, event: 'PostToolUse', typicalMs, slowestMs: typicalMs * 1.4, timeoutMs })],
});

const KINDS = [
  (name) => repository(name, [wrongExit(), gap(['cat .env', 'grep KEY .env'])]),
  (name) => repository(name, [], timed('format.sh', 220, 30_000)),
  (name) => repository(name, [deletions(), withoutJq()], timed('lint.py', 900, 5000)),
  (name) => repository(name, [slow()], timed('typecheck.sh', 6100, 10_000)),
  (name) => repository(name, [deletions()]),
  (name) => unaudited(name, 'not-applicable', 'It does not use Claude Code.', POLICY.source),
  (name) => repository(name, [withoutJq()]),
  (name) => repository(name, [gap(['grep KEY .env'], { waiver: { ...WAIVER, repository: name } })]),
  (name) => repository(name, [unverified()]),
  (name) => repository(name),
  (name) => repository(name, [deletions(), gap(['cat .env'])]),
  (name) => unaudited(name, 'error', 'The fetch took longer than 5 minutes.', POLICY.source),
  (name) => repository(name),
  (name) => repository(name),
];
const NAMES = 'api web billing mobile infra docs search legacy ml auth checkout archive cli design'.split(' ');

export function organisation(count = NAMES.length) {
  const nameOf = (index) => `acme/${NAMES[index % NAMES.length]}${index < NAMES.length ? '' : `-${index}`}`;
  const repositories = Array.from({ length: count }, (_, index) => KINDS[index % KINDS.length](nameOf(index)));
  return report(repositories, { scope: { owner: 'acme', listed: count + 3, filteredOut: 3, digest: 's1' } });
}

/** The organisation, a week after `acme/api` broke its guard and `acme/auth` fixed one. */
export function comparedOrganisation(count = NAMES.length) {
  const current = organisation(count);
  const before = { 'acme/api': repository('acme/api'), 'acme/auth': repository('acme/auth', [gap(['cat .env'])]) };
  const repositories = current.repositories.map((each) => before[each.name] ?? each);
  return markChanges(current, { ...current, createdAt: '2026-12-28T06:00:00.000Z', repositories });
}

/** A pull request that breaks a guard, closes a gap and loosens the policy. */
export function pullRequest() {
  const head = report([repository('acme/api', [wrongExit(), gap(['grep KEY .env', 'cat .env']), withoutJq()])]);
  const base = report([repository('acme/api', [gap(['grep KEY .env', 'rm -rf .git']), withoutJq()])]);
  const compared = markChanges(head, base);
  const loosens = ['The rule `slow-hook` goes from error to note.'];
  Object.assign(compared.repositories[0].change, { against: `${digest('base')}01234567`, loosens });
  return compared;
}
