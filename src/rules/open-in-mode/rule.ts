import type { Rule } from '../rule.ts';
import { failsOpenIn } from '../shared/fail-open.ts';
import page from './README.md';

const check = failsOpenIn({
  mode: {
    fix: 'Check the call in every mode. Users switch modes at will, and none of them asks before every call.',
    at: [/permission_?mode/i, /bypass|acceptEdits|dontAsk|["'](plan|auto)\\?["']/],
  },
  subagent: {
    fix: "Check a subagent's calls too. They do the same harm, and no other hook run sees them.",
    at: [/agent_?(id|type)/i],
  },
});

export const openInMode: Rule = {
  id: 'open-in-mode',
  summary: 'A hook fails open in one permission mode, or in a subagent.',
  highestSeverity: 'error',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
