import { ifDefect, matcherDefect } from '../../agents/claude/hooks/matchers.ts';
import { groupBy } from '../../core/collections.ts';
import { counted } from '../../core/text/phrase.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { isProtective } from '../shared/checks.ts';
import { code } from '../shared/messages.ts';
import { openedBy } from '../shared/opened-calls.ts';
import { correctMatcher } from './fixes.ts';
import page from './README.md';

export const deadMatcher: Rule = {
  id: 'dead-matcher',
  summary: "A hook's `matcher` or `if` matches no call.",
  highestSeverity: 'error',
  traits: ['disarms'],
  page,
  check,
  fixes: forHook(correctMatcher),
};

function check(evidence: Evidence): Diagnostic[] {
  const dead = evidence.hooks.flatMap((subject) => {
    const { hook } = subject;
    const field = matcherDefect(hook) ? 'matcher' : 'if';
    const defect = matcherDefect(hook) ?? ifDefect(hook);
    return defect && hook.active !== 'never' ? [{ subject, field, defect, at: hook.fields[field] } as const] : [];
  });
  // A group's hooks share its matcher.
  return groupBy(dead, ({ at }) => JSON.stringify(at)).map((group) => {
    const [{ subject, field, defect, at }, ...rest] = group;
    const { hook, source } = subject;
    const text = hook[field] ?? '';
    const neverRun = rest.length > 0 ? `and ${counted(rest.length, 'other hook')} never run` : 'never runs';
    return {
      severity: hook.active === 'always' && group.some((each) => isProtective(each.subject)) ? 'error' : 'warning',
      message: `${code(source.name)} ${neverRun}. Nothing can match the ${field} ${code(text)}: ${defect.reason}.`,
      fix: defect.replacement
        ? `Write ${code(`"${field}": ${JSON.stringify(defect.replacement)}`)}.`
        : `Correct the ${field}, or remove it and let the hook decide.`,
      at,
      hook,
      topic: `${field} ${text}`,
      opens: openedBy(
        group.map((each) => each.subject),
        evidence,
      ),
    };
  });
}
