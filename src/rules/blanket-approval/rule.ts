import { counted } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/read.ts';
import { byDecider, type Decider, others } from '../shared/deciders.ts';
import { type Complaint, firstOf, grouped, type Rule, worstFirst } from '../shared/rule.ts';

export const blanketApproval: Rule = (evidence) => {
  const approved = evidence.outcomes.filter(({ dangerous, judgement }) => {
    // A hook that swaps the call for a safer one approves that one.
    const isRewritten = judgement.observations.some(({ answer }) => answer.updatedInput);
    return dangerous && judgement.verdict === 'approved' && !isRewritten;
  });
  // A long allow list would drown the report, so the rules of one file that only earn a warning share it.
  const keyOf = (decider: Decider): unknown => (decider.hook || isHarmful(decider) ? decider : decider.at?.file);
  return grouped(byDecider(approved, evidence), keyOf).map(complain);
};

function isHarmful({ outcomes }: Decider): boolean {
  return outcomes.some(({ required }) => required);
}

function complain(deciders: [Decider, ...Decider[]]): Complaint {
  const [first, ...rest] = deciders;
  const { name, hook, program, at, subject } = first;
  const shown = deciders.flatMap(({ outcomes }) => worstFirst(outcomes));
  const who = rest.length > 0 ? `${name} and ${counted(rest.length, 'other')} approve` : `${name} approves`;
  return {
    severity: isHarmful(first) ? 'error' : 'warning',
    message: `${who} ${firstOf(shown)}${others(shown)}, so the user is never asked.`,
    repair: program
      ? 'Approve only whole commands that are known to be safe. For the rest, print nothing and exit 0.'
      : 'Allow less, or add deny or ask rules for these calls: either outranks an allow rule.',
    at: (program && findLine(program, /["'](allow|approve)\\?["']/)) ?? at,
    hook,
    subject: hook || isHarmful(first) ? subject : at?.file,
    shown,
  };
}
