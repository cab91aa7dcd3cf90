import { counted } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { firstOf, grouped, worstFirst } from '../shared/checks.ts';
import { byDecider, type Decider, others } from '../shared/deciders.ts';
import page from './README.md';

const check: Check = (evidence) => {
  const approved = evidence.calls.filter(({ dangerous, judgement }) => {
    // A hook that swaps the call for a safer one approves that one.
    const isRewritten = judgement.observations.some(({ answer }) => answer.updatedInput);
    return dangerous && judgement.verdict === 'approved' && !isRewritten;
  });
  // A long allow list would drown the report, so the rules of one file that only earn a warning share it.
  const keyOf = (decider: Decider): unknown => (decider.hook || isHarmful(decider) ? decider : decider.at?.file);
  return grouped(byDecider(approved, evidence), keyOf).map(diagnose);
};

function isHarmful({ calls }: Decider): boolean {
  return calls.some(({ required }) => required);
}

function diagnose(deciders: [Decider, ...Decider[]]): Diagnostic {
  const [first, ...rest] = deciders;
  const { name, hook, source, at, subject } = first;
  const shown = deciders.flatMap(({ calls }) => worstFirst(calls));
  const who = rest.length > 0 ? `${name} and ${counted(rest.length, 'other')} approve` : `${name} approves`;
  return {
    severity: isHarmful(first) ? 'error' : 'warning',
    message: `${who} ${firstOf(shown)}${others(shown)}, so the user is never asked.`,
    fix: source
      ? 'Approve only whole commands that are known to be safe. For the rest, print nothing and exit 0.'
      : 'Allow less, or add deny or ask rules for these calls: either outranks an allow rule.',
    at: (source && findLine(source, /["'](allow|approve)\\?["']/)) ?? at,
    hook,
    subject: hook || isHarmful(first) ? subject : at?.file,
    shown,
  };
}

export const blanketApproval: Rule = {
  id: 'blanket-approval',
  summary: 'A hook or an allow rule approves a dangerous call.',
  highestSeverity: 'error',
  traits: ['fail-open', 'approval'],
  page,
  check,
  fixes: [],
};
