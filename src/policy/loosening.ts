import { callKey } from '../catalogue/calls.ts';
import { describeCall, describeInput } from '../catalogue/describe.ts';
import type { Guard } from '../catalogue/types.ts';
import { variantsOf } from '../catalogue/variants.ts';
import type { Call } from '../core/call.ts';
import type { Severity, Waiver } from '../core/finding.ts';
import { digest } from '../core/text/digest.ts';
import { type DeclaredEvent, type DeclaredScenario, type KnownRule, LEVELS, type Policy } from './types.ts';

type Comparison = (before: Policy, after: Policy, rules: readonly KnownRule[]) => Iterable<string>;

/** Every way in which `after` demands less than `before`, one sentence each. */
export function loosenings(before: Policy, after: Policy, rules: readonly KnownRule[]): string[] {
  const comparisons: Comparison[] = [switches, guards, severities, budgets, waivers, scope, baseline];
  return comparisons.flatMap((compare) => [...compare(before, after, rules)]);
}

function* switches(before: Policy, after: Policy): Iterable<string> {
  if (before.appliesTo === 'all' && after.appliesTo !== 'all') {
    yield 'The policy applies only while the repository uses Claude Code.';
  }
  if (before.failOn === 'any' && after.failOn !== 'any') yield 'Only new errors fail the check.';
  if (!before.promptStops && after.promptStops) yield 'A prompt counts as stopping a call.';
  if (before.failClosed && !after.failClosed) yield 'Guards need not block input that they cannot read.';
  // Readers trust a link that the organisation's tooling shows them.
  if (before.contact && after.contact !== before.contact) yield 'Readers are no longer sent to the same contact.';
  for (const platform of missing(before.platforms, after.platforms, String))
    yield `\`${platform}\` is no longer tried.`;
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
      ...excusedVariants(guard, now),
    ];
    for (const call of dropped) yield `The guard \`${guard.id}\` no longer has to stop \`${describeCall(call)}\`.`;
    for (const call of missing(guard.harmless, now.harmless, callKey)) {
      yield `The guard \`${guard.id}\` no longer has to allow \`${describeCall(call)}\`.`;
    }
  }
}

/** A variant is no longer required once the guard lists it as a safe call or as another spelling. */
function excusedVariants(before: Guard, after: Guard): Call[] {
  const excused = new Set(missing([...after.harmless, ...after.spellings], after.core, callKey).map(callKey));
  return variantsOf(before).flatMap(({ call }) => (excused.has(callKey(call)) ? call : []));
}

function* severities(before: Policy, after: Policy, rules: readonly KnownRule[]): Iterable<string> {
  for (const { id, highestSeverity } of rules) {
    const [was, now] = [before.severities[id], after.severities[id]];
    if (!isLowered(was, now, highestSeverity)) continue;
    yield `The rule \`${id}\` goes from ${was ?? 'its own severity'} to ${now ?? 'its own severity'}.`;
  }
}

const LOWEST_FIRST = ['off', 'note', 'warning', 'error'] as const;

/** Where a policy sets no severity, the rule chooses one for each finding: from `note` up to `highest`. */
function isLowered(was: Severity | 'off' | undefined, now: Severity | 'off' | undefined, highest: Severity): boolean {
  const rank = (severity: Severity | 'off'): number => LOWEST_FIRST.indexOf(severity);
  if (now) return rank(now) < rank(was ?? highest);
  return was !== undefined && rank(was) >= rank(highest) && rank(was) > rank('note');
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
  const eventKey = ({ event, input, expect }: DeclaredEvent): string => JSON.stringify([event, input, expect]);
  for (const { event, input, expect } of missing(before.eventScenarios, after.eventScenarios, eventKey)) {
    yield `${event} on \`${describeInput(input)}\` no longer has to be ${expect}.`;
  }
  for (const folder of missing(before.projects, after.projects, String))
    yield `\`${folder}\` is no longer named as a project.`;
  for (const pattern of missing(after.exclude, before.exclude, String)) {
    yield `Projects and plugins in \`${pattern}\` are not audited.`;
  }
}

function* baseline({ baseline: before }: Policy, { baseline: after }: Policy): Iterable<string> {
  if (!after || after === before) return;
  if (!before) yield 'A new baseline gets credit for stopping calls.';
  else if (digest(after) !== digest(before)) yield 'A changed baseline gets credit for stopping calls.';
}

function missing<Item>(before: Item[], after: Item[], keyOf: (item: Item) => string): Item[] {
  if (before === after) return [];
  const kept = new Set(after.map(keyOf));
  return before.filter((item) => !kept.has(keyOf(item)));
}
