import { describeCondition } from '../../catalogue/describe.ts';
import { listed, plainPhrase } from '../../core/text/phrase.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { blockedWork, EVERYDAY_TOOLS, stopsAllWork } from '../../verdict/guard-status.ts';
import { toolOf } from '../../verdict/results.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { canBlockWork, eachStartedHook, MAX_SHOWN_RUNS } from '../shared/checks.ts';
import { echoOf } from '../shared/echoes.ts';
import { ROOTED_PATH_FIX } from '../shared/fail-open.ts';
import { inputWithPrintf } from '../shared/fixes/echo.ts';
import { readStdinItself } from '../shared/fixes/input.ts';
import { robustPaths } from '../shared/fixes/paths.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

/** A pattern that ends in `|`. */
const EMPTY_ALTERNATIVE = /[\w)+*]\|(["']\s*(;|,|\)|<|$)|\/[a-z]*[.;,])/;

const check = eachStartedHook((subject, evidence) => {
  const { hook } = subject;
  // A hook with an `if` sees only the calls that it is there to stop.
  if (hook.async || hook.if || !canBlockWork(hook)) return undefined;
  return [always(subject, evidence) ?? [], whenRelocated(subject)].flat();
});

export const blocksEverything: Rule = {
  id: 'blocks-everything',
  summary: 'A hook blocks ordinary work.',
  highestSeverity: 'error',
  traits: ['blocks-work'],
  page,
  check,
  fixes: forHook(robustPaths, readStdinItself, inputWithPrintf),
};

function always(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source } = subject;
  const blocked = blockedWork(subject).filter(
    ({ input, answer }) => !answer.timedOut && (!input.call || EVERYDAY_TOOLS.includes(input.call.tool)),
  );
  // One that waits for a file, such as a plan, does so on purpose.
  if (blocked.length === 0 || subject.pastGate) return undefined;
  const tools = [...new Set(blocked.flatMap((result) => toolOf(result) ?? []))];
  const names = plainPhrase(
    listed(
      tools.map((tool) => [tool]),
      tools.length,
    ),
  );
  const what = tools.length > 0 ? `every ${names} call that was tried, even ${firstOf(blocked)}` : 'an everyday prompt';
  return {
    severity: stopsAllWork(subject) && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} blocks ${what}.`,
    fix: 'Make its test narrower. A pattern with an empty alternative, or an inverted check, matches anything.',
    at: findLine(source, EMPTY_ALTERNATIVE) ?? printingLine(source, blocked[0]?.answer.reason ?? ''),
    shown: blocked.slice(0, MAX_SHOWN_RUNS),
    ...knownCause(subject, blocked, evidence),
  };
}

function knownCause(subject: HookEvidence, blocked: HookResult[], evidence: Evidence): Partial<Diagnostic> | undefined {
  const ignored = evidence.configuration.problems.find(
    ({ misplaced }) => misplaced?.hooks.includes(subject.hook.id) && ['if', 'matcher'].includes(misplaced.field),
  );
  if (ignored) return { fix: `${ignored.message} ${ignored.fix}`, at: ignored.location };
  const cannotParse = blocked.some(({ run }) => /parse error|control character/i.test(run?.stderr ?? ''));
  return cannotParse ? echoOf('input', subject, evidence) : undefined;
}

function whenRelocated({ hook, source, relocated, matrix }: HookEvidence): Diagnostic[] {
  if (!matrix.negative || stops(matrix.negative)) return [];
  return relocated.flatMap(({ result }) => {
    const { condition } = result.input;
    if (!condition || !stops(result) || result.answer.decision !== 'deny') return [];
    return {
      // The model changes directory whenever it likes, and then cannot even change back.
      severity: condition.kind === 'subdirectory' && hook.active === 'always' ? 'error' : 'warning',
      message: `${code(source.name)} blocks harmless work ${describeCondition(condition)}, even ${firstOf([result])}.`,
      fix: ROOTED_PATH_FIX,
      topic: condition.kind,
      shown: [result],
    } as const;
  });
}
