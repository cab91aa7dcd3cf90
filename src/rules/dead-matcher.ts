import { ifDefect, matcherDefect } from '../claude/matchers.ts';
import { code, eachLoadedHook, isGuard } from './rule.ts';

export const deadMatcher = eachLoadedHook((subject) => {
  const { hook, program } = subject;
  const defects = [
    { field: 'matcher', text: hook.matcher, defect: matcherDefect(hook) },
    { field: 'if', text: hook.if, defect: ifDefect(hook) },
  ] as const;
  return defects.flatMap(({ field, text = '', defect }) => {
    if (!defect) return [];
    return {
      severity: isGuard(subject) && hook.active === 'always' ? 'error' : 'warning',
      message: `${code(program.name)} never runs. Nothing can meet its ${field} ${code(text)}: ${defect.reason}.`,
      repair: defect.replacement
        ? `Write ${code(`"${field}": ${JSON.stringify(defect.replacement)}`)}.`
        : `Correct the ${field}, or remove it and let the hook decide.`,
      at: hook.fields[field],
      subject: `${field} ${text}`,
    } as const;
  });
});
