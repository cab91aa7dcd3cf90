import { counted } from '../../core/text/phrase.ts';
import { isGuard, type Rule } from '../shared/rule.ts';

export const hooksDisabled: Rule = ({ configuration: { hooksDisabledAt }, hooks }) => {
  const disabled = hooks.filter(({ hook }) => hook.active === 'never');
  if (!hooksDisabledAt) return [];
  return [
    {
      severity: disabled.some(isGuard) ? 'error' : disabled.length > 0 ? 'warning' : 'note',
      message: `\`disableAllHooks\` switches off ${counted(disabled.length, 'hook')} here, and each developer's own.`,
      repair: 'Remove `disableAllHooks`. To retire one hook, delete its entry.',
      at: hooksDisabledAt,
    },
  ];
};
