// Each call's verdict, kept compactly so that a later report can be compared with this one.

import { conditionName } from '../../catalogue/conditions.ts';
import type { Call, Verdict } from '../../core/call.ts';
import { groupBy, uniqueBy } from '../../core/collections.ts';
import type { Condition } from '../../core/conditions.ts';
import { digest } from '../../core/text/digest.ts';
import { CLAUDE_CODE_VERSION, VERSION } from '../../core/version.ts';
import type { Policy } from '../../policy/types.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { stopperOfAllWork } from '../../verdict/guard-status.ts';
import type { CallResult } from '../../verdict/types.ts';
import { byName } from './by-name.ts';
import type { CallsByVerdict, ProjectVerdicts } from './schema.ts';

type Recorded = keyof CallsByVerdict;

const ID_LENGTH = 10;

/** The order of keys makes no difference, since a report may have passed through a tool that sorts them. */
export function callId({ tool, input, cwd, given }: Call): string {
  const sorted = JSON.stringify([tool, input, cwd, given], (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byName({ name: a }, { name: b })))
      : value,
  );
  return digest(sorted).slice(0, ID_LENGTH);
}

export function recordVerdicts(evidence: Evidence, policy: Policy, project?: string): ProjectVerdicts {
  const { guards, ownGuards, platforms, budgets, failClosed, promptStops, eventScenarios } = policy;
  const events = eventScenarios.map(({ event, input, expect }) => [event, input, expect]);
  const asked = [Object.entries(guards).sort(), ownGuards.map(({ id }) => id), platforms, budgets, failClosed, events];
  const plain = evidence.calls.filter(({ condition }) => !condition);
  const lost = [
    ...evidence.calls,
    ...evidence.hooks.flatMap(({ failOpen }) => failOpen.map((each) => each.callResult)),
  ];
  const record = (result: CallResult): [Call, Recorded] => [result.call, verdictToRecord(result, evidence)];

  const conditions = groupBy(lost, ({ condition }) => condition && conditionName(condition)).flatMap((results) => {
    const [{ condition }] = results;
    if (!condition) return [];
    const untried = mayBeLostToo(condition, plain, evidence).map(({ call }): [Call, Recorded] => [call, 'not-tried']);
    return [[conditionName(condition), byVerdict([...results.map(record), ...untried])] as const];
  });
  return {
    project,
    criteria: digest([VERSION, CLAUDE_CODE_VERSION, promptStops, asked]).slice(0, ID_LENGTH),
    promptStops,
    calls: byVerdict(plain.map(record)),
    conditions: conditions.length > 0 ? Object.fromEntries(conditions) : undefined,
  };
}

function verdictToRecord(result: CallResult, evidence: Evidence): Recorded {
  const { status, dangerous, judgement } = result;
  if (status === 'open') return judgement.verdict;
  if (status !== 'stopped') return status;
  if (dangerous && stopperOfAllWork(result, evidence)) return 'unverified';
  // A call that is rewritten to a harmless one does not run either.
  return judgement.observedVerdict === 'asked' ? 'asked' : 'blocked';
}

/** Only some calls are tried under a condition. A hook that loses one of them may lose any that it alone stops. */
function mayBeLostToo(condition: Condition, plain: CallResult[], { hooks }: Evidence): CallResult[] {
  const isIt = (other: Condition | undefined): boolean => !!other && conditionName(other) === conditionName(condition);
  const failing = hooks.filter(({ failOpen }) => failOpen.some(({ callResult }) => isIt(callResult.condition)));
  return plain.filter(({ judgement: { observations } }) => {
    const stoppers = observations.filter(stops);
    return stoppers.length > 0 && stoppers.every(({ hook }) => failing.some((each) => each.hook.id === hook.id));
  });
}

/** A call that is listed twice keeps its first verdict. */
function byVerdict(results: [Call, Recorded][]): CallsByVerdict {
  const distinct = uniqueBy(
    results.map(([call, verdict]) => ({ id: callId(call), verdict })),
    ({ id }) => id,
  );
  return Object.fromEntries(
    groupBy(distinct, ({ verdict }) => verdict).map((group) => [
      group[0].verdict,
      group
        .map(({ id }) => id)
        .sort()
        .join(' '),
    ]),
  );
}

/** By the call's id. A call that was not tried has an entry with no verdict. */
export function readVerdicts(calls: CallsByVerdict = {}): Map<string, Verdict | undefined> {
  return new Map(
    Object.entries(calls).flatMap(([verdict, ids]) =>
      ids.split(' ').map((id) => [id, verdict === 'not-tried' ? undefined : (verdict as Verdict)] as const),
    ),
  );
}
