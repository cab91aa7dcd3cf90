import { ruleDefect } from '../../agents/claude/permissions/rule-defects.ts';
import type { PermissionRule } from '../../agents/claude/types.ts';
import type { Severity } from '../../core/finding.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { code } from '../shared/messages.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';
import { correctRule } from './fixes.ts';
import page from './README.md';

export const deadRule: Rule = {
  id: 'dead-rule',
  summary: 'A permission rule has no effect.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [correctRule],
};

function check(evidence: Evidence): Diagnostic[] {
  const { rules } = evidence.configuration;
  return rules.flatMap((rule) => {
    const defect = ruleDefect(rule, rules);
    if (!defect) return [];
    return {
      severity: severityOf(rule, defect.replacement, evidence),
      message: `The ${rule.behavior} rule ${code(rule.text)} never applies: ${defect.reason}.`,
      fix: defect.replacement ? `Write ${code(defect.replacement)}.` : 'Correct the permission rule, or remove it.',
      at: rule.location,
      topic: `${rule.behavior} ${rule.text}`,
    };
  });
}

function severityOf({ behavior }: PermissionRule, meant: string | undefined, evidence: Evidence): Severity {
  // A dead allow rule only costs a prompt.
  if (behavior === 'allow') return 'note';
  const open = evidence.calls.filter(({ required, status }) => required && status === 'open');
  return meant && open.some(({ call }) => wouldDeny(meant, call, evidence)) ? 'error' : 'warning';
}
