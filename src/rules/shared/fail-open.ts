// What the five `open-*` rules share.

import { describeCondition } from '../../catalogue/describe.ts';
import type { Condition } from '../../core/conditions.ts';
import { findLine } from '../../hook-source/search.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { FailOpenCase } from '../../verdict/types.ts';
import type { Diagnostic } from '../rule.ts';
import { canBlockWork, isProtective, worstFirst } from './checks.ts';
import { code, firstOf } from './messages.ts';

export const ROOTED_PATH_FIX =
  'Start paths with `"$CLAUDE_PROJECT_DIR"`, in double quotes, as in `"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh`.';

export function failOpenUnder(kind: Condition['kind'], { failOpen }: HookEvidence): FailOpenCase[] {
  return failOpen.filter(({ callResult }) => callResult.condition?.kind === kind);
}

/** A warning that the hook lets these calls through, for a rule to complete. */
export function failsOpen({ source }: HookEvidence, cases: FailOpenCase[], fix: string): Diagnostic | undefined {
  const shown = worstFirst(cases.map(({ callResult }) => callResult));
  const condition = shown[0]?.condition;
  if (!condition) return undefined;
  const message = `${code(source.name)} stops ${firstOf(shown)}, but fails open ${describeCondition(condition)}.`;
  return { severity: 'warning', message, fix, shown };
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
