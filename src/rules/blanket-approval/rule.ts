import { commandOf } from '../../agents/claude/calls.ts';
import { groupBy } from '../../core/collections.ts';
import { commandsIn } from '../../core/shell/syntax.ts';
import { counted } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { worstFirst } from '../shared/checks.ts';
import { byDecider, type Decider } from '../shared/deciders.ts';
import { firstAndOthers } from '../shared/messages.ts';
import page from './README.md';

export const blanketApproval: Rule = {
  id: 'blanket-approval',
  summary: 'A hook or an allow rule approves a dangerous call.',
  highestSeverity: 'error',
  traits: ['fail-open', 'approval'],
  page,
  check,
  fixes: [],
};

function check(evidence: Evidence): Diagnostic[] {
  const approved = evidence.calls.filter(({ dangerous, variant, call, judgement }) => {
    // A hook that swaps the call for a safer one approves that one.
    const isRewritten = judgement.observations.some(({ answer }) => answer.updatedInput);
    // In `git commit -m wip && cat .env` an allow rule may cover only the harmless part.
    const isBesideRule = variant && !judgement.hook && commandsIn(commandOf(call) ?? '').length > 1;
    return dangerous && judgement.verdict === 'approved' && !isRewritten && !isBesideRule;
  });
  // A long allow list would fill the report, so a file's permission rules that only earn a warning share one.
  const keyOf = (decider: Decider): unknown =>
    decider.hook || approvesRequiredCall(decider) ? decider : decider.at?.file;
  return groupBy(byDecider(approved, evidence), keyOf).map(diagnose);
}

function approvesRequiredCall({ calls }: Decider): boolean {
  return calls.some(({ required }) => required);
}

function diagnose(deciders: [Decider, ...Decider[]]): Diagnostic {
  const [first, ...rest] = deciders;
  const { name, hook, source, at, topic } = first;
  const shown = deciders.flatMap(({ calls }) => worstFirst(calls));
  const who = rest.length > 0 ? `${name} and ${counted(rest.length, 'other')} approve` : `${name} approves`;
  return {
    severity: approvesRequiredCall(first) ? 'error' : 'warning',
    message: `${who} ${firstAndOthers(shown)}, so the user is never asked.`,
    fix: source
      ? 'Approve only whole commands that are known to be safe. For the rest, print nothing and exit 0.'
      : 'Allow less, or add deny or ask rules for these calls: both take priority over an allow rule.',
    at: (source && findLine(source, /["'](allow|approve)\\?["']/)) ?? at,
    hook,
    topic: hook || approvesRequiredCall(first) ? topic : at?.file,
    shown,
  };
}
