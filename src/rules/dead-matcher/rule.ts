import { ifDefect, matcherDefect } from '../../agents/claude/hooks/matchers.ts';
import { counted } from '../../core/text/phrase.ts';
import { forHook } from '../fix.ts';
import type { Check, Rule } from '../rule.ts';
import { code, grouped, isGuard } from '../shared/checks.ts';
import { properMatcher } from './fixes.ts';
import page from './README.md';

const check: Check = ({ hooks }) => {
  const dead = hooks.flatMap((subject) => {
    const { hook } = subject;
    const field = matcherDefect(hook) ? 'matcher' : 'if';
    const defect = matcherDefect(hook) ?? ifDefect(hook);
    return defect && hook.active !== 'never' ? [{ subject, field, defect, at: hook.fields[field] } as const] : [];
  });
  // A group's hooks share its matcher.
  return grouped(dead, ({ at }) => JSON.stringify(at)).map(([{ subject, field, defect, at }, ...rest]) => {
    const { hook, source } = subject;
    const text = hook[field] ?? '';
    const who = `${code(source.name)} ${rest.length > 0 ? `and ${counted(rest.length, 'other hook')} never run` : 'never runs'}`;
    const losesGuard = hook.active === 'always' && [subject, ...rest.map((each) => each.subject)].some(isGuard);
    return {
      severity: losesGuard ? 'error' : 'warning',
      message: `${who}. Nothing can meet the ${field} ${code(text)}: ${defect.reason}.`,
      fix: defect.replacement
        ? `Write ${code(`"${field}": ${JSON.stringify(defect.replacement)}`)}.`
        : `Correct the ${field}, or remove it and let the hook decide.`,
      at,
      hook,
      subject: `${field} ${text}`,
    };
  });
};

export const deadMatcher: Rule = {
  id: 'dead-matcher',
  summary: "A hook's `matcher` or `if` matches no call.",
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: forHook(properMatcher),
};
