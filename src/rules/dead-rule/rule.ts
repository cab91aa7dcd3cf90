import { ruleDefect } from '../../agents/claude/permissions/rule-defects.ts';
import type { PermissionRule } from '../../agents/claude/types.ts';
import type { Severity } from '../../core/finding.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { code } from '../shared/messages.ts';
import { openCalls } from '../shared/opened-calls.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';
import { correctRule } from './fixes.ts';
import page from './README.md';

export const deadRule: Rule = {
  id: 'dead-rule',
  summary: 'A permission rule has no effect.',
  highestSeverity: 'error',
  traits: ['disarms'],
  page,
  check,
  fixes: [correctRule],
};

function check(evidence: Evidence): Diagnostic[] {
  const { rules } = evidence.configuration;
  return rules.flatMap((rule) => {
    const defect = ruleDefect(rule, rules);
    if (!defect) return [];
    const meant = defect.replacement;
    const lost = meant ? openCalls(evidence).filter(({ call }) => wouldDeny(meant, call, evidence)) : [];
    return {
      severity: severityOf(rule, lost),
      message: `The ${rule.behavior} rule ${code(rule.text)} never applies: ${defect.reason}.`,
      fix: meant ? `Write ${code(meant)}.` : 'Correct the permission rule, or remove it.',
      at: rule.location,
      topic: `${rule.behavior} ${rule.text}`,
      opens: { proven: lost, possible: [] },
    };
  });
}

function severityOf({ behavior }: PermissionRule, lost: CallResult[]): Severity {
  // A dead allow rule only costs a prompt.
  if (behavior === 'allow') return 'note';
  return lost.some(({ required, status }) => required && status === 'open') ? 'error' : 'warning';
}
