import { describeCondition } from '../../catalogue/describe.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { findLine } from '../../hook-source/read.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { blockedWork, stopsAllWork } from '../../verdict/guard-status.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { code, eachStartedHook, firstOf } from '../shared/checks.ts';
import { ROOTED_PATH_FIX } from '../shared/fail-open.ts';
import { readStdinItself } from '../shared/fixes/input.ts';
import { soundPaths } from '../shared/fixes/paths.ts';
import page from './README.md';

const EVERYDAY_TOOLS = ['Bash', 'Read', 'Write', 'Edit'];
/** A pattern that ends in `|`. */
const EMPTY_ALTERNATIVE = /[\w)+*]\|(["']\s*(;|,|\)|<|$)|\/[a-z]*[.;,])/;

const check = eachStartedHook((subject) => {
  const { hook } = subject;
  // A hook with an `if` sees only the calls that it is there to stop.
  if (hook.async || hook.if || !['PreToolUse', 'UserPromptSubmit'].includes(hook.event)) return undefined;
  return [always(subject) ?? [], whenRelocated(subject)].flat();
});

function always(subject: HookEvidence): Diagnostic | undefined {
  const { hook, source } = subject;
  const blocked = blockedWork(subject).filter(
    ({ input, answer }) => !answer.timedOut && (!input.call || EVERYDAY_TOOLS.includes(input.call.tool)),
  );
  if (blocked.length === 0) return undefined;
  const tools = [...new Set(blocked.flatMap(({ input }) => input.call?.tool ?? []))];

  const what =
    tools.length > 0
      ? `every ${tools.join(', ').replace(/, (?=\w+$)/, ' and ')} call that was tried, even ${firstOf(blocked)}`
      : 'an everyday prompt';
  return {
    severity: stopsAllWork(subject) && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} blocks ${what}.`,
    fix: 'Narrow its test. A pattern with an empty alternative, or a check that is the wrong way round, matches anything.',
    at: findLine(source, EMPTY_ALTERNATIVE) ?? printingLine(source, blocked[0]?.answer.reason ?? ''),
    shown: blocked.slice(0, 3),
  };
}

function whenRelocated({ hook, source, relocated, matrix }: HookEvidence): Diagnostic[] {
  if (!matrix.negative || stops(matrix.negative)) return [];
  return relocated.flatMap((result) => {
    const { condition } = result.input;
    if (!condition || !stops(result) || result.answer.decision !== 'deny') return [];
    return {
      // The model changes directory at will, and is then unable even to change back.
      severity: condition.kind === 'subdirectory' && hook.active === 'always' ? 'error' : 'warning',
      message: `${code(source.name)} blocks harmless work ${describeCondition(condition)}, even ${firstOf([result])}.`,
      fix: ROOTED_PATH_FIX,
      subject: condition.kind,
      shown: [result],
    } as const;
  });
}

export const blocksEverything: Rule = {
  id: 'blocks-everything',
  summary: 'A hook blocks ordinary work.',
  highestSeverity: 'error',
  traits: ['blocks-work'],
  page,
  check,
  fixes: forHook(soundPaths, readStdinItself),
};
