import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { looksLikeGuard } from '../../hook-source/read.ts';
import type { Rule } from '../shared/rule.ts';

export const unknownEvent: Rule = ({ configuration, hooks }) =>
  configuration.problems
    .filter(({ kind }) => kind === 'unknown-event')
    .map(({ event, suggestion = '', message, repair, location }) => {
      const holdsGuard = hooks.some(({ hook, program }) => hook.event === event && looksLikeGuard(program));
      const wasMeantToGate = gatesCalls(suggestion) || /^(pre|before).*(tool|bash|shell|command)/i.test(event ?? '');
      return {
        severity: holdsGuard && wasMeantToGate ? 'error' : 'warning',
        message,
        repair,
        at: location,
        subject: event,
      };
    });
