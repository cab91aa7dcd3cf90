import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { looksLikeGuard } from '../../diagnose/wording.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { correctEvent } from './fixes.ts';
import page from './README.md';

export const unknownEvent: Rule = {
  id: 'unknown-event',
  summary: 'Hooks are registered for an event that Claude Code does not have.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [correctEvent],
};

function check({ configuration, hooks }: Evidence): Diagnostic[] {
  return configuration.problems
    .filter(({ kind }) => kind === 'unknown-event')
    .map(({ event = '', suggestion = '', message, fix, location }) => {
      const mayBlock = hooks.some(({ hook, source }) => hook.event === event && looksLikeGuard(source));
      const wasMeantToGate = gatesCalls(suggestion) || /^(pre|before).*(tool|bash|shell|command)/i.test(event);
      return { severity: mayBlock && wasMeantToGate ? 'error' : 'warning', message, fix, at: location, topic: event };
    });
}
