import { findLine } from '../evidence/program.ts';
import { byDecider, others } from './deciders.ts';
import { firstOf, type Rule, worstFirst } from './rule.ts';

export const blanketApproval: Rule = (evidence) => {
  const approved = evidence.outcomes.filter(({ dangerous, judgement }) => {
    // A hook that swaps the call for a safer one approves that one.
    const isRewritten = judgement.observations.some(({ answer }) => answer.updatedInput);
    return dangerous && judgement.verdict === 'approved' && !isRewritten;
  });
  return byDecider(approved, evidence).map(({ name, outcomes, program, ...where }) => {
    const shown = worstFirst(outcomes);
    return {
      ...where,
      severity: outcomes.some(({ required }) => required) ? 'error' : 'warning',
      message: `${name} approves ${firstOf(shown)}${others(shown)}, so the user is never asked.`,
      repair: program
        ? 'Approve only whole commands that are known to be safe. For the rest, print nothing and exit 0.'
        : 'Narrow the rule, or add a deny or ask rule for these calls: either outranks it.',
      at: (program && findLine(program, /["'](allow|approve)\\?["']/)) ?? where.at,
      shown,
    };
  });
};
