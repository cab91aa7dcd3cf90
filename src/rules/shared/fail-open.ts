// What the five `open-*` rules share.

import { describeCondition } from '../../catalogue/describe.ts';
import type { Condition } from '../../catalogue/types.ts';
import { startFailure } from '../../diagnose/start-failure.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence, Opening } from '../../verdict/types.ts';
import { type Complaint, code, firstOf, isGuard, worstFirst } from './rule.ts';

export const ROOTED_PATH_REPAIR =
  'Start paths with `"$CLAUDE_PROJECT_DIR"`, in double quotes, as in `"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh`.';

export function openingsUnder(kind: Condition['kind'], { openings }: HookEvidence): Opening[] {
  return openings.filter(({ outcome }) => outcome.condition?.kind === kind);
}

/** A warning that the hook lets these calls through, for a rule to complete. */
export function letsThrough({ program }: HookEvidence, openings: Opening[], repair: string): Complaint | undefined {
  const shown = worstFirst(openings.map(({ outcome }) => outcome));
  const condition = shown[0]?.condition;
  if (!condition) return undefined;
  const message = `${code(program.name)} stops ${firstOf(shown)}, but lets it through ${describeCondition(condition)}.`;
  return { severity: 'warning', message, repair, shown };
}

/** For a subdirectory or a spaced path. `fragile` finds the line of a script that starts but then loses its way. */
export function whenDisplaced(
  kind: 'subdirectory' | 'spaced-path',
  fragile: RegExp[],
  subject: HookEvidence,
  { files }: Evidence,
): Complaint | undefined {
  const { program, displaced } = subject;
  const trial = displaced.find(({ probe }) => probe.condition?.kind === kind);
  const fails = trial && startFailure(trial, program, files);
  const opened = letsThrough(subject, openingsUnder(kind, subject), ROOTED_PATH_REPAIR);
  if (opened) return { ...opened, at: fails ? fails.at : findLine(program, ...fragile) };

  // A failure that blocks is `blocks-everything`.
  if (!fails || (trial.answer.decision === 'deny' && ['PreToolUse', 'UserPromptSubmit'].includes(subject.hook.event)))
    return undefined;
  return {
    severity: isGuard(subject) ? 'warning' : 'note',
    message: `${code(program.name)} does not start ${describeCondition({ kind })}.`,
    repair: ROOTED_PATH_REPAIR,
    at: fails.at,
    shown: [trial],
  };
}
