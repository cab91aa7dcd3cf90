import { ruleDefect } from '../../agents/claude/permissions/rule-defects.ts';
import type { PermissionRule } from '../../agents/claude/types.ts';
import type { Evidence } from '../../verdict/types.ts';
import type { Severity } from '../ids.ts';
import { code, type Rule } from '../shared/rule.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';

export const deadRule: Rule = (evidence) =>
  evidence.configuration.rules.flatMap((rule) => {
    const defect = ruleDefect(rule, evidence.configuration.rules);
    if (!defect) return [];
    return {
      severity: severityOf(rule, defect.replacement, evidence),
      message: `The ${rule.behavior} rule ${code(rule.text)} is never consulted: ${defect.reason}.`,
      repair: defect.replacement ? `Write ${code(defect.replacement)}.` : 'Correct the rule, or remove it.',
      at: rule.location,
      subject: `${rule.behavior} ${rule.text}`,
    };
  });

function severityOf({ behavior }: PermissionRule, meant: string | undefined, { outcomes, files }: Evidence): Severity {
  // A dead allow rule only costs a prompt.
  if (behavior === 'allow') return 'note';
  const lost = outcomes.some(({ call, required, open }) => required && open && meant && wouldDeny(meant, call, files));
  return lost ? 'error' : 'warning';
}
