import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { looksLikeGuard } from '../../hook-source/read.ts';
import type { Check, Rule } from '../rule.ts';
import { properEvent } from './fixes.ts';
import page from './README.md';

const check: Check = ({ configuration, hooks }) =>
  configuration.problems
    .filter(({ kind }) => kind === 'unknown-event')
    .map(({ event, suggestion = '', message, fix, location }) => {
      const holdsGuard = hooks.some(({ hook, source }) => hook.event === event && looksLikeGuard(source));
      const wasMeantToGate = gatesCalls(suggestion) || /^(pre|before).*(tool|bash|shell|command)/i.test(event ?? '');
      return {
        severity: holdsGuard && wasMeantToGate ? 'error' : 'warning',
        message,
        fix,
        at: location,
        subject: event,
      };
    });

export const unknownEvent: Rule = {
  id: 'unknown-event',
  summary: 'Hooks are registered for an event that Claude Code does not have.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [properEvent],
};
