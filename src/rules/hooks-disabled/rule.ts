import type { Severity } from '../../core/finding.ts';
import { counted } from '../../core/text/phrase.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { isProtective } from '../shared/checks.ts';
import page from './README.md';

export const hooksDisabled: Rule = {
  id: 'hooks-disabled',
  summary: '`disableAllHooks` turns off every hook.',
  highestSeverity: 'error',
  traits: ['no-answer'],
  page,
  check,
  fixes: [],
};

function check({ configuration: { hooksDisabledAt }, hooks }: Evidence): Diagnostic[] {
  if (!hooksDisabledAt) return [];
  const disabled = hooks.filter(({ hook }) => hook.active === 'never');
  return [
    {
      severity: severityOf(disabled),
      message: `\`disableAllHooks\` turns off ${counted(disabled.length, 'hook')} here, and each developer's own hooks.`,
      fix: 'Remove `disableAllHooks`. To turn off one hook, delete its entry.',
      at: hooksDisabledAt,
    },
  ];
}

function severityOf(disabled: HookEvidence[]): Severity {
  if (disabled.some(isProtective)) return 'error';
  return disabled.length > 0 ? 'warning' : 'note';
}
