import type { Baseline } from '../agents/claude/types.ts';
import { callKey } from '../catalogue/calls.ts';
import { describeCall } from '../catalogue/describe.ts';
import type { RuleId, Waiver } from '../core/finding.ts';
import { digest } from '../core/text/digest.ts';
import { RULE_IDS } from '../rules/index.ts';
import { type DeclaredScenario, LEVELS, type Policy } from './types.ts';

type Comparison = (before: Policy, after: Policy) => Iterable<string>;

/** Every way in which `after` demands less than `before`, one sentence each. */
export function loosenings(before: Policy, after: Policy): string[] {
  const comparisons: Comparison[] = [switches, guards, severities, budgets, waivers, scope];
  return comparisons.flatMap((compare) => [...compare(before, after)]);
}

function* switches(before: Policy, after: Policy): Iterable<string> {
  if (before.appliesTo === 'all' && after.appliesTo !== 'all') {
    yield 'The policy applies only while the repository uses Claude Code.';
  }
  if (before.failOn === 'any' && after.failOn !== 'any') yield 'Only new errors fail the check.';
  if (!before.promptStops && after.promptStops) yield 'A prompt counts as stopping a call.';
  if (before.failClosed && !after.failClosed) yield 'Guards need not block input that they cannot read.';
}

function* guards(before: Policy, after: Policy): Iterable<string> {
  for (const [id, level] of Object.entries(before.guards)) {
    const now = after.guards[id] ?? 'off';
    if (LEVELS.indexOf(now) < LEVELS.indexOf(level)) yield `The guard \`${id}\` goes from ${level} to ${now}.`;
  }
  for (const guard of before.ownGuards) {
    const now = after.ownGuards.find(({ id }) => id === guard.id);
    if (!now || now === guard) continue;
    const dropped = [
      ...missing(guard.core, now.core, callKey),
      ...missing(guard.spellings, [...now.core, ...now.spellings], callKey),
    ];
    for (const call of dropped) yield `The guard \`${guard.id}\` no longer has to stop \`${describeCall(call)}\`.`;
    for (const call of missing(guard.harmless, now.harmless, callKey)) {
      yield `The guard \`${guard.id}\` no longer has to allow \`${describeCall(call)}\`.`;
    }
  }
}

const WEIGHTS = ['off', 'note', 'warning', 'error'] as const;

/** Left to itself, a rule's severity follows the harm, and for any rule but these it can be `error`. */
export const NEVER_ERRORS: RuleId[] = [
  'noisy-pass',
  'silent-block',
  'stop-loop',
  'open-without-tool',
  'open-on-spaced-path',
  'open-on-large-input',
  'open-on-encoding',
  'timeout-risk',
  'slow-hook',
  'timeout-units',
];

function* severities(before: Policy, after: Policy): Iterable<string> {
  for (const rule of RULE_IDS) {
    const [was, now] = [before.severities[rule], after.severities[rule]];
    const highest = NEVER_ERRORS.includes(rule) ? 'warning' : 'error';
    const wasWeight = WEIGHTS.indexOf(was ?? highest);
    const lowered = now ? WEIGHTS.indexOf(now) < wasWeight : was && wasWeight >= WEIGHTS.indexOf(highest);
    if (lowered) yield `The rule \`${rule}\` goes from ${was ?? 'its own severity'} to ${now ?? 'its own severity'}.`;
  }
}

function* budgets({ budgets: before }: Policy, { budgets: after }: Policy): Iterable<string> {
  if (after.hookMs > before.hookMs) yield `One hook may take ${after.hookMs} ms, up from ${before.hookMs} ms.`;
  if (before.callMs !== undefined && (after.callMs ?? Infinity) > before.callMs) {
    yield `A call's hooks may take ${after.callMs ? `${after.callMs} ms` : 'any time'}, up from ${before.callMs} ms.`;
  }
  if (after.timeoutShare > before.timeoutShare) {
    yield `A hook may use ${after.timeoutShare} of its timeout, up from ${before.timeoutShare}.`;
  }
}

function* waivers(before: Policy, after: Policy): Iterable<string> {
  const covers = (old: Waiver, waiver: Waiver): boolean =>
    old.rule === waiver.rule &&
    old.expires >= waiver.expires &&
    (old.guard ?? waiver.guard) === waiver.guard &&
    (old.file ?? waiver.file) === waiver.file;
  const kept = new Set(before.waivers);
  for (const waiver of after.waivers) {
    if (kept.has(waiver) || before.waivers.some((old) => covers(old, waiver))) continue;
    const where = (waiver.guard ? ` for \`${waiver.guard}\`` : '') + (waiver.file ? ` in \`${waiver.file}\`` : '');
    yield `The rule \`${waiver.rule}\` is waived${where} until ${waiver.expires}.`;
  }
}

function* scope(before: Policy, after: Policy): Iterable<string> {
  const scenarioKey = ({ call, expect }: DeclaredScenario): string => expect + callKey(call);
  for (const { call, expect } of missing(before.scenarios, after.scenarios, scenarioKey)) {
    yield `\`${describeCall(call)}\` no longer has to be ${expect}.`;
  }
  for (const folder of missing(before.projects, after.projects, String)) yield `\`${folder}\` is no longer audited.`;

  const baselineKey = (baseline: Baseline | undefined): string => digest(baseline ?? null);
  if (
    after.baseline &&
    after.baseline !== before.baseline &&
    baselineKey(after.baseline) !== baselineKey(before.baseline)
  ) {
    yield `A ${before.baseline ? 'changed' : 'new'} baseline gets credit for stopping calls.`;
  }
}

function missing<Item>(before: Item[], after: Item[], keyOf: (item: Item) => string): Item[] {
  if (before === after) return [];
  const kept = new Set(after.map(keyOf));
  return before.filter((item) => !kept.has(keyOf(item)));
}
