import { ruleDefect } from '../../agents/claude/permissions/rule-defects.ts';
import type { PermissionRule } from '../../agents/claude/types.ts';
import type { Severity } from '../../core/finding.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Check, Rule } from '../rule.ts';
import { code } from '../shared/checks.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';
import { properRule } from './fixes.ts';
import page from './README.md';

const check: Check = (evidence) =>
  evidence.configuration.rules.flatMap((rule) => {
    const defect = ruleDefect(rule, evidence.configuration.rules);
    if (!defect) return [];
    return {
      severity: severityOf(rule, defect.replacement, evidence),
      message: `The ${rule.behavior} rule ${code(rule.text)} is never consulted: ${defect.reason}.`,
      fix: defect.replacement ? `Write ${code(defect.replacement)}.` : 'Correct the rule, or remove it.',
      at: rule.location,
      subject: `${rule.behavior} ${rule.text}`,
    };
  });

function severityOf({ behavior }: PermissionRule, meant: string | undefined, { calls, files }: Evidence): Severity {
  // A dead allow rule only costs a prompt.
  if (behavior === 'allow') return 'note';
  const lost = calls.some(({ call, required, open }) => required && open && meant && wouldDeny(meant, call, files));
  return lost ? 'error' : 'warning';
}

export const deadRule: Rule = {
  id: 'dead-rule',
  summary: 'A permission rule has no effect.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [properRule],
};
