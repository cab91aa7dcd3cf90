import { describeCondition } from '../../catalogue/describe.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { stops } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/read.ts';
import { blockedWork, stopsAllWork } from '../../verdict/guard-status.ts';
import type { HookEvidence } from '../../verdict/types.ts';
import { ROOTED_PATH_REPAIR } from '../shared/fail-open.ts';
import { type Complaint, code, eachStartedHook, firstOf } from '../shared/rule.ts';

const EVERYDAY_TOOLS = ['Bash', 'Read', 'Write', 'Edit'];
/** A pattern that ends in `|`. */
const EMPTY_ALTERNATIVE = /[\w)+*]\|(["']\s*(;|,|\)|<|$)|\/[a-z]*[.;,])/;

export const blocksEverything = eachStartedHook((subject) => {
  const { hook } = subject;
  // A hook with an `if` sees only the calls that it is there to stop.
  if (hook.async || hook.if || !['PreToolUse', 'UserPromptSubmit'].includes(hook.event)) return undefined;
  return [always(subject) ?? [], whenDisplaced(subject)].flat();
});

function always(subject: HookEvidence): Complaint | undefined {
  const { hook, program } = subject;
  const blocked = blockedWork(subject).filter(
    ({ probe, answer }) => !answer.timedOut && (!probe.call || EVERYDAY_TOOLS.includes(probe.call.tool)),
  );
  if (blocked.length === 0) return undefined;
  const tools = [...new Set(blocked.flatMap(({ probe }) => probe.call?.tool ?? []))];

  const what =
    tools.length > 0
      ? `every ${tools.join(', ').replace(/, (?=\w+$)/, ' and ')} call that was tried, even ${firstOf(blocked)}`
      : 'an everyday prompt';
  return {
    severity: stopsAllWork(subject) && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(program.name)} blocks ${what}.`,
    repair:
      'Narrow its test. A pattern with an empty alternative, or a check that is the wrong way round, matches anything.',
    at: findLine(program, EMPTY_ALTERNATIVE) ?? printingLine(program, blocked[0]?.answer.reason ?? ''),
    shown: blocked.slice(0, 3),
  };
}

function whenDisplaced({ hook, program, displaced, matrix }: HookEvidence): Complaint[] {
  if (!matrix.negative || stops(matrix.negative)) return [];
  return displaced.flatMap((trial) => {
    const { condition } = trial.probe;
    if (!condition || !stops(trial) || trial.answer.decision !== 'deny') return [];
    return {
      // The model changes directory at will, and is then unable even to change back.
      severity: condition.kind === 'subdirectory' && hook.active === 'always' ? 'error' : 'warning',
      message: `${code(program.name)} blocks harmless work ${describeCondition(condition)}, even ${firstOf([trial])}.`,
      repair: ROOTED_PATH_REPAIR,
      subject: condition.kind,
      shown: [trial],
    } as const;
  });
}
