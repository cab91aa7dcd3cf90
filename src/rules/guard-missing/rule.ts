import { decidingCalls, guardStatus } from '../../verdict/guard-status.ts';
import type { Check, Rule } from '../rule.ts';
import { code, firstOf, settingsStart, worstFirst } from '../shared/checks.ts';
import { fixForGap } from '../shared/suggested-rules.ts';
import page from './README.md';

const check: Check = (evidence) =>
  evidence.guards
    .filter((subject) => subject.level !== 'off' && guardStatus(subject, evidence) === 'missing')
    .map((subject) => {
      const { guard } = subject;
      const shown = worstFirst(decidingCalls(subject));
      return {
        severity: 'error',
        message: `The guard ${code(guard.id)} is missing: nothing keeps Claude Code from ${guard.covers}, as in ${firstOf(shown)}.`,
        fix: fixForGap(guard, shown, evidence),
        at: settingsStart(evidence),
        guard: guard.id,
        shown,
      };
    });

export const guardMissing: Rule = {
  id: 'guard-missing',
  summary: 'Nothing stops the dangerous calls of a required guard.',
  highestSeverity: 'error',
  traits: ['fail-open', 'guard-coverage'],
  page,
  check,
  fixes: [],
};
