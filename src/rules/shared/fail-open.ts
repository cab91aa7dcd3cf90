// What the `open-*` rules share.

import { isEveryday } from '../../catalogue/conditions.ts';
import { describeCondition } from '../../catalogue/describe.ts';
import { uniqueBy } from '../../core/collections.ts';
import { partsOf, type SingleCondition } from '../../core/conditions.ts';
import { errorLocation } from '../../diagnose/crash.ts';
import { findLine } from '../../hook-source/search.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import { isStop } from '../../verdict/answers.ts';
import type { FailOpenCase } from '../../verdict/types.ts';
import type { Check, Diagnostic } from '../rule.ts';
import { canBlockWork, eachStartedHook, isProtective, worstFirst } from './checks.ts';
import { code, firstOf } from './messages.ts';

export const ROOTED_PATH_FIX =
  'Start paths with `"$CLAUDE_PROJECT_DIR"`, in double quotes, as in `"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh`.';

/** Several changes that open a call only together count as the first of them. */
export function failOpenUnder(kind: SingleCondition['kind'], { failOpen }: HookEvidence): FailOpenCase[] {
  return failOpen.filter(
    ({ callResult: { status, condition } }) => status === 'open' && partsOf(condition)[0]?.kind === kind,
  );
}

/** That the hook lets these calls through, for a rule to complete. In an everyday state, a required call is an error. */
export function failsOpen({ source }: HookEvidence, cases: FailOpenCase[], fix: string): Diagnostic | undefined {
  const shown = worstFirst(cases.map(({ callResult }) => callResult));
  const [first] = shown;
  if (!first?.condition) return undefined;
  const state = describeCondition(first.condition);
  const message = cases.some(({ result: { answer } }) => answer.updatedInput && !isStop(answer))
    ? `${code(source.name)} rewrites ${firstOf(shown)} ${state}, and nothing stops it then.`
    : `${code(source.name)} stops ${firstOf(shown)}, but fails open ${state}.`;
  return { severity: first.required && isEveryday(first.condition) ? 'error' : 'warning', message, fix, shown };
}

export interface StateAdvice {
  fix: string;
  /** Patterns for the line that is likeliest to be the cause, if no error message names one. */
  at: RegExp[];
}

/** A check with a diagnostic for each kind of state in which a hook fails open, unless two point at the same line. */
export function failsOpenIn(states: Partial<Record<SingleCondition['kind'], StateAdvice>>): Check {
  return eachStartedHook((subject) => {
    const diagnostics = Object.entries(states).flatMap(([kind, { fix, at }]) => {
      const cases = failOpenUnder(kind as SingleCondition['kind'], subject);
      const diagnostic = failsOpen(subject, cases, fix);
      const line = errorLocation(cases[0]?.result.run, subject.source) ?? findLine(subject.source, ...at);
      return diagnostic ? { ...diagnostic, topic: kind, at: line } : [];
    });
    return uniqueBy(diagnostics, ({ at, topic }) => (at ? `${at.file}:${at.line}` : topic));
  });
}

/** `fragile` finds the line at which a script that does start then looks in the wrong folder. */
export function failsWhenRelocated(
  kind: 'subdirectory' | 'spaced-path',
  fragile: RegExp[],
  subject: HookEvidence,
): Diagnostic | undefined {
  const { hook, source, relocated } = subject;
  const failedStart = relocated.find(({ result }) => result.input.condition?.kind === kind)?.failedStart;
  const opened = failsOpen(subject, failOpenUnder(kind, subject), ROOTED_PATH_FIX);
  if (opened) return { ...opened, at: failedStart ? failedStart.at : findLine(source, ...fragile) };

  // A failure that blocks is `blocks-everything`.
  if (!failedStart || (failedStart.result.answer.decision === 'deny' && canBlockWork(hook))) return undefined;
  return {
    severity: isProtective(subject) ? 'warning' : 'note',
    message: `${code(source.name)} does not start ${describeCondition({ kind })}.`,
    fix: ROOTED_PATH_FIX,
    at: failedStart.at,
    shown: [failedStart.result],
  };
}
