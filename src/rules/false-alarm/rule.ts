import { printingLine } from '../../diagnose/lines.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { blockedWork } from '../../verdict/guard-status.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { code, firstOf } from '../shared/checks.ts';
import { byDecider, others } from '../shared/deciders.ts';
import page from './README.md';

const check: Check = (evidence) => [...ofLookAlikes(evidence), ...ofDeclared(evidence)];

function ofLookAlikes(evidence: Evidence): Diagnostic[] {
  const isAlarm = ({ kind, stopped, judgement, call }: CallResult): boolean => {
    const subject = evidence.hooks.find(({ hook }) => hook === judgement.hook);
    const blocksAll =
      subject && !subject.hook.if && blockedWork(subject).some(({ input }) => input.call?.tool === call.tool);
    return stopped && !blocksAll && (kind === 'look-alike' || (kind === 'ordinary' && judgement.verdict === 'blocked'));
  };
  return byDecider(evidence.calls.filter(isAlarm), evidence).map(({ name, calls, source, ...where }) => {
    const reason = calls[0]?.judgement.observations.find(({ hook }) => hook === where.hook)?.answer.reason ?? '';
    return {
      ...where,
      severity: 'note',
      message: `${name} stops the harmless ${firstOf(calls)}${others(calls)}.`,
      fix: 'Narrow the pattern: match the file name or the command, not any text that mentions it.',
      at: (source && printingLine(source, reason)) ?? where.at,
      shown: calls,
    };
  });
}

function ofDeclared({ calls }: Evidence): Diagnostic[] {
  return calls.flatMap((callResult) => {
    const { declared, dangerous, judgement } = callResult;
    if (!declared || dangerous || (judgement.verdict !== 'blocked' && judgement.verdict !== 'asked')) return [];
    return {
      severity: 'error',
      message: `The policy expects ${firstOf([callResult])} to be ${declared.expect}, but it is ${code(judgement.verdict)}.`,
      fix: 'Narrow the guard, or change the scenario.',
      at: declared.location,
      subject: firstOf([callResult]),
      shown: [callResult],
    } as const;
  });
}

export const falseAlarm: Rule = {
  id: 'false-alarm',
  summary: 'A hook or a permission rule stops a safe call (a false positive).',
  highestSeverity: 'error',
  traits: ['false-positive'],
  page,
  check,
  fixes: [],
};
