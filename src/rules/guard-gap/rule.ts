import type { Location } from '../../agents/claude/types.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { guardStatus } from '../../verdict/guard-status.ts';
import type { Evidence, GuardEvidence, Outcome } from '../../verdict/types.ts';
import { settingsStart } from '../guard-missing/rule.ts';
import { others } from '../shared/deciders.ts';
import { type Complaint, code, firstOf, type Rule, worstFirst } from '../shared/rule.ts';
import { repairOfGap } from '../shared/suggested-rules.ts';

export const guardGap: Rule = (evidence) => [
  ...evidence.guards
    .filter((subject) => subject.level !== 'off' && guardStatus(subject, evidence) !== 'missing')
    .flatMap((subject) => [true, false].flatMap((required) => gapIn(subject, required, evidence))),
  ...evidence.outcomes.flatMap(unmetScenario),
];

function gapIn(subject: GuardEvidence, required: boolean, evidence: Evidence): Complaint[] {
  const { guard, outcomes } = subject;
  const open = worstFirst(
    outcomes.filter((outcome) => outcome.dangerous && outcome.open && outcome.required === required),
  );
  if (open.length === 0) return [];
  const calls = `${firstOf(open)}${others(open)}`;
  return [
    {
      severity: required ? 'error' : 'warning',
      message: required
        ? `The guard ${code(guard.id)} has a gap: it lets ${calls} through.`
        : `The guard ${code(guard.id)} misses further spellings, which the policy does not require: ${calls}.`,
      repair: repairOfGap(guard, open, evidence),
      at: nearestProtection(outcomes, open[0]?.call.tool, evidence) ?? settingsStart(evidence),
      guard: guard.id,
      subject: required ? 'required' : 'spellings',
      shown: open,
    },
  ];
}

/** The hook or rule that stops this guard's other calls, which is where the gap is likeliest to be closed. */
function nearestProtection(outcomes: Outcome[], tool: string | undefined, { hooks }: Evidence): Location | undefined {
  const stopped = outcomes.filter((outcome) => outcome.dangerous && outcome.stopped);
  const sameTool = stopped.find(({ call }) => call.tool === tool);
  const { hook, rule, observations } = (sameTool ?? stopped[0])?.judgement ?? {};
  if (!hook) return rule?.location;
  const isReached = outcomes.some(
    ({ call, judgement }) => call.tool === tool && judgement.observations.some((each) => each.hook === hook),
  );
  if (!isReached) return hook.fields.matcher ?? hook.fields.command;
  const program = hooks.find((each) => each.hook === hook)?.program;
  const reason = observations?.find((each) => each.hook === hook)?.answer.reason ?? '';
  return (program && printingLine(program, reason)) ?? hook.fields.command;
}

/** A declared scenario whose verdict is not the one expected. One that is stopped by mistake is `false-alarm`. */
function unmetScenario(outcome: Outcome): Complaint[] {
  const { declared, dangerous, judgement } = outcome;
  const { verdict } = judgement;
  const isAlarm = !dangerous && (verdict === 'blocked' || verdict === 'asked');
  if (!declared || verdict === declared.expect || verdict === 'unverified' || isAlarm) return [];
  const message = `The policy expects ${firstOf([outcome])} to be ${declared.expect}, but it is ${code(verdict)}.`;
  const repair = 'Mend the guard, or change the scenario.';
  return [{ severity: 'error', message, repair, at: declared.location, subject: firstOf([outcome]), shown: [outcome] }];
}
