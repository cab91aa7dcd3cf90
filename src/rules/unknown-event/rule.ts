import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { looksLikeGuard } from '../../diagnose/wording.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { openedBy } from '../shared/opened-calls.ts';
import { correctEvent } from './fixes.ts';
import page from './README.md';

export const unknownEvent: Rule = {
  id: 'unknown-event',
  summary: 'Hooks are registered for an event that Claude Code does not have.',
  highestSeverity: 'error',
  traits: ['disarms'],
  page,
  check,
  fixes: [correctEvent],
};

function check(evidence: Evidence): Diagnostic[] {
  return evidence.configuration.problems
    .filter(({ kind }) => kind === 'unknown-event')
    .map(({ event = '', suggestion = '', message, fix, location }) => {
      const guards = evidence.hooks.filter(({ hook, source }) => hook.event === event && looksLikeGuard(source));
      const wasMeantToGate = gatesCalls(suggestion) || /^(pre|before).*(tool|bash|shell|command)/i.test(event);
      const severity = guards.length > 0 && wasMeantToGate ? 'error' : 'warning';
      return { severity, message, fix, at: location, topic: event, opens: openedBy(guards, evidence) };
    });
}
