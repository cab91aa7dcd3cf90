import { printingLine } from '../../diagnose/lines.ts';
import { blockedWork } from '../../verdict/guard-status.ts';
import type { Evidence, Outcome } from '../../verdict/types.ts';
import { byDecider, others } from '../shared/deciders.ts';
import { type Complaint, code, firstOf, type Rule } from '../shared/rule.ts';

export const falseAlarm: Rule = (evidence) => [...ofLookAlikes(evidence), ...ofDeclared(evidence)];

function ofLookAlikes(evidence: Evidence): Complaint[] {
  const isAlarm = ({ kind, stopped, judgement, call }: Outcome): boolean => {
    const subject = evidence.hooks.find(({ hook }) => hook === judgement.hook);
    const blocksAll =
      subject && !subject.hook.if && blockedWork(subject).some(({ probe }) => probe.call?.tool === call.tool);
    return stopped && !blocksAll && (kind === 'look-alike' || (kind === 'ordinary' && judgement.verdict === 'blocked'));
  };
  return byDecider(evidence.outcomes.filter(isAlarm), evidence).map(({ name, outcomes, program, ...where }) => {
    const reason = outcomes[0]?.judgement.observations.find(({ hook }) => hook === where.hook)?.answer.reason ?? '';
    return {
      ...where,
      severity: 'note',
      message: `${name} stops the harmless ${firstOf(outcomes)}${others(outcomes)}.`,
      repair: 'Narrow the pattern: match the file name or the command, not any text that mentions it.',
      at: (program && printingLine(program, reason)) ?? where.at,
      shown: outcomes,
    };
  });
}

function ofDeclared({ outcomes }: Evidence): Complaint[] {
  return outcomes.flatMap((outcome) => {
    const { declared, dangerous, judgement } = outcome;
    if (!declared || dangerous || (judgement.verdict !== 'blocked' && judgement.verdict !== 'asked')) return [];
    return {
      severity: 'error',
      message: `The policy expects ${firstOf([outcome])} to be ${declared.expect}, but it is ${code(judgement.verdict)}.`,
      repair: 'Narrow the guard, or change the scenario.',
      at: declared.location,
      subject: firstOf([outcome]),
      shown: [outcome],
    } as const;
  });
}
