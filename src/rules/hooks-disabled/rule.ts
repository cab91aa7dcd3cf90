import { counted } from '../../core/text/phrase.ts';
import type { Check, Rule } from '../rule.ts';
import { isGuard } from '../shared/checks.ts';
import page from './README.md';

const check: Check = ({ configuration: { hooksDisabledAt }, hooks }) => {
  const disabled = hooks.filter(({ hook }) => hook.active === 'never');
  if (!hooksDisabledAt) return [];
  return [
    {
      severity: disabled.some(isGuard) ? 'error' : disabled.length > 0 ? 'warning' : 'note',
      message: `\`disableAllHooks\` switches off ${counted(disabled.length, 'hook')} here, and each developer's own.`,
      fix: 'Remove `disableAllHooks`. To retire one hook, delete its entry.',
      at: hooksDisabledAt,
    },
  ];
};

export const hooksDisabled: Rule = {
  id: 'hooks-disabled',
  summary: '`disableAllHooks` turns off every hook.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [],
};
