// What the five `open-*` rules share.

import { describeCondition } from '../../catalogue/describe.ts';
import type { Condition } from '../../core/conditions.ts';
import { startFailure } from '../../diagnose/start-failure.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { FailOpenCase } from '../../verdict/types.ts';
import type { Diagnostic } from '../rule.ts';
import { code, firstOf, isGuard, worstFirst } from './checks.ts';

export const ROOTED_PATH_FIX =
  'Start paths with `"$CLAUDE_PROJECT_DIR"`, in double quotes, as in `"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh`.';

export function failOpenUnder(kind: Condition['kind'], { failOpen }: HookEvidence): FailOpenCase[] {
  return failOpen.filter(({ callResult }) => callResult.condition?.kind === kind);
}

/** A warning that the hook lets these calls through, for a rule to complete. */
export function letsThrough({ source }: HookEvidence, failOpen: FailOpenCase[], fix: string): Diagnostic | undefined {
  const shown = worstFirst(failOpen.map(({ callResult }) => callResult));
  const condition = shown[0]?.condition;
  if (!condition) return undefined;
  const message = `${code(source.name)} stops ${firstOf(shown)}, but lets it through ${describeCondition(condition)}.`;
  return { severity: 'warning', message, fix, shown };
}

/** For a subdirectory or a spaced path. `fragile` finds the line of a script that starts but then loses its way. */
export function whenRelocated(
  kind: 'subdirectory' | 'spaced-path',
  fragile: RegExp[],
  subject: HookEvidence,
  { files }: Evidence,
): Diagnostic | undefined {
  const { source, relocated } = subject;
  const result = relocated.find(({ input }) => input.condition?.kind === kind);
  const fails = result && startFailure(result, source, files);
  const opened = letsThrough(subject, failOpenUnder(kind, subject), ROOTED_PATH_FIX);
  if (opened) return { ...opened, at: fails ? fails.at : findLine(source, ...fragile) };

  // A failure that blocks is `blocks-everything`.
  if (!fails || (result.answer.decision === 'deny' && ['PreToolUse', 'UserPromptSubmit'].includes(subject.hook.event)))
    return undefined;
  return {
    severity: isGuard(subject) ? 'warning' : 'note',
    message: `${code(source.name)} does not start ${describeCondition({ kind })}.`,
    fix: ROOTED_PATH_FIX,
    at: fails.at,
    shown: [result],
  };
}
