import { printingLine } from '../../diagnose/lines.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { blocksTool } from '../../verdict/guard-status.ts';
import { evidenceFor, observationOf } from '../../verdict/results.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { byDecider } from '../shared/deciders.ts';
import { firstAndOthers } from '../shared/messages.ts';
import { isStoppedAgainstPolicy, unmetEvents, unmetScenario } from '../shared/scenarios.ts';
import page from './README.md';

export const falseAlarm: Rule = {
  id: 'false-alarm',
  summary: 'A hook or a permission rule stops a safe call (a false positive).',
  highestSeverity: 'error',
  traits: ['false-positive'],
  page,
  check,
  fixes: [],
};

function check(evidence: Evidence): Diagnostic[] {
  return [
    ...onSafeCalls(evidence),
    ...evidence.calls.filter(isStoppedAgainstPolicy).map(onScenario),
    ...unmetEvents(evidence, 'blocked'),
  ];
}

function onSafeCalls(evidence: Evidence): Diagnostic[] {
  const isFalsePositive = ({ kind, status, judgement, call }: CallResult): boolean => {
    const runs = evidenceFor(judgement.hook, evidence.hooks);
    // That is `blocks-everything`.
    if (runs && blocksTool(runs, call.tool)) return false;
    return status === 'stopped' && (kind === 'safe' || (kind === 'ordinary' && judgement.verdict === 'blocked'));
  };
  return byDecider(evidence.calls.filter(isFalsePositive), evidence).map(({ name, calls, source, hook, at, topic }) => {
    const reason = (calls[0] && observationOf(calls[0], hook)?.answer.reason) ?? '';
    return {
      severity: 'note',
      message: `${name} has a false positive: it stops the harmless ${firstAndOthers(calls)}.`,
      fix: 'Make the pattern narrower: match the file name or the command, not any text that mentions it.',
      at: (source && printingLine(source, reason)) ?? at,
      hook,
      topic,
      shown: calls,
    };
  });
}

function onScenario(callResult: CallResult): Diagnostic {
  return unmetScenario(callResult, 'Make the hook or permission rule narrower, or change the scenario.');
}
