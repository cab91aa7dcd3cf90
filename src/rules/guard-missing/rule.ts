import type { Evidence } from '../../runner/evidence.ts';
import { decidingCalls, guardStatus } from '../../verdict/guard-status.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { worstFirst } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import { fixForGap } from '../shared/suggested-rules.ts';
import page from './README.md';

export const guardMissing: Rule = {
  id: 'guard-missing',
  summary: 'Nothing stops the dangerous calls of a required guard.',
  highestSeverity: 'error',
  traits: ['fail-open', 'guard-coverage'],
  page,
  check,
  fixes: [],
};

function check(evidence: Evidence): Diagnostic[] {
  return evidence.guards
    .filter((tested) => tested.level !== 'off' && guardStatus(tested, evidence) === 'missing')
    .map((tested) => {
      const { guard } = tested;
      const shown = worstFirst(decidingCalls(tested, evidence));
      return {
        severity: 'error',
        message: `The guard ${code(guard.id)} is missing: nothing stops Claude Code from ${guard.covers}, as in ${firstOf(shown)}.`,
        fix: fixForGap(guard, shown, evidence),
        guard: guard.id,
        shown,
      };
    });
}
