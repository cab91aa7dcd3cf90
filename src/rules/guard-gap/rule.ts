import type { Location } from '../../core/location.ts';
import { printingLine } from '../../diagnose/lines.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { guardStatus } from '../../verdict/guard-status.ts';
import type { CallResult, GuardEvidence } from '../../verdict/types.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { code, firstOf, settingsStart, worstFirst } from '../shared/checks.ts';
import { others } from '../shared/deciders.ts';
import { fixForGap } from '../shared/suggested-rules.ts';
import page from './README.md';

const check: Check = (evidence) => [
  ...evidence.guards
    .filter((subject) => subject.level !== 'off' && guardStatus(subject, evidence) !== 'missing')
    .flatMap((subject) => [true, false].flatMap((required) => gapIn(subject, required, evidence))),
  ...evidence.calls.flatMap(unmetScenario),
];

function gapIn(subject: GuardEvidence, required: boolean, evidence: Evidence): Diagnostic[] {
  const { guard, calls } = subject;
  const open = worstFirst(
    calls.filter((callResult) => callResult.dangerous && callResult.open && callResult.required === required),
  );
  if (open.length === 0) return [];
  const named = `${firstOf(open)}${others(open)}`;
  return [
    {
      severity: required ? 'error' : 'warning',
      message: required
        ? `The guard ${code(guard.id)} has a gap: it lets ${named} through.`
        : `The guard ${code(guard.id)} misses further spellings, which the policy does not require: ${named}.`,
      fix: fixForGap(guard, open, evidence),
      at: nearestProtection(calls, open[0]?.call.tool, evidence) ?? settingsStart(evidence),
      guard: guard.id,
      subject: required ? 'required' : 'spellings',
      shown: open,
    },
  ];
}

/** The hook or rule that stops this guard's other calls, which is where the gap is likeliest to be closed. */
function nearestProtection(calls: CallResult[], tool: string | undefined, { hooks }: Evidence): Location | undefined {
  const stopped = calls.filter((callResult) => callResult.dangerous && callResult.stopped);
  const sameTool = stopped.find(({ call }) => call.tool === tool);
  const { hook, rule, observations } = (sameTool ?? stopped[0])?.judgement ?? {};
  if (!hook) return rule?.location;
  const isReached = calls.some(
    ({ call, judgement }) => call.tool === tool && judgement.observations.some((each) => each.hook === hook),
  );
  if (!isReached) return hook.fields.matcher ?? hook.fields.command;
  const source = hooks.find((each) => each.hook === hook)?.source;
  const reason = observations?.find((each) => each.hook === hook)?.answer.reason ?? '';
  return (source && printingLine(source, reason)) ?? hook.fields.command;
}

/** A declared scenario whose verdict is not the one expected. One that is stopped by mistake is `false-alarm`. */
function unmetScenario(callResult: CallResult): Diagnostic[] {
  const { declared, dangerous, judgement } = callResult;
  const { verdict } = judgement;
  const isAlarm = !dangerous && (verdict === 'blocked' || verdict === 'asked');
  if (!declared || verdict === declared.expect || verdict === 'unverified' || isAlarm) return [];
  const message = `The policy expects ${firstOf([callResult])} to be ${declared.expect}, but it is ${code(verdict)}.`;
  const fix = 'Mend the guard, or change the scenario.';
  return [
    { severity: 'error', message, fix, at: declared.location, subject: firstOf([callResult]), shown: [callResult] },
  ];
}

export const guardGap: Rule = {
  id: 'guard-gap',
  summary: "Some of a required guard's dangerous calls are not stopped.",
  highestSeverity: 'error',
  traits: ['fail-open', 'guard-coverage'],
  page,
  check,
  fixes: [],
};
