import { lostOutput } from '../../agents/claude/hooks/lost-output.ts';
import type { Location } from '../../core/location.ts';
import { printingLine } from '../../diagnose/lines.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import { stops } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { consequences, eachStartedHook, severityOfFailure } from '../shared/checks.ts';
import { echoOfAnswer } from '../shared/echoes.ts';
import { lateBlocks } from '../shared/failed-blocks.ts';
import { answerWithPrintf } from '../shared/fixes/echo.ts';
import { exitWithTwo } from '../shared/fixes/exit-code.ts';
import { noiseToStderr } from '../shared/fixes/noise.ts';
import { code, firstOf } from '../shared/messages.ts';
import { correctAnswer } from './fixes.ts';
import page from './README.md';

const DECISION_KEYS = ['permissionDecision', 'decision', 'behavior', 'continue', 'block'];

const check = eachStartedHook((subject, evidence) => {
  const { hook, source, results } = subject;
  const ignored = results.filter((result) => result.answer.ignored && !result.unobserved && !stops(result));
  const ignoredStops = ignored.filter(({ answer }) => answer.ignored?.meant !== 'allow');
  const first = ignoredStops[0] ?? ignored[0];
  if (!first?.answer.ignored || hook.async) return undefined;
  // Where a lost approval also costs a message or brings an error notice, that is the greater loss.
  if (ignoredStops.length === 0 && first.run && lostOutput(hook, first.run)?.matters) return undefined;
  // An answer that is right for PreToolUse is fixed by moving the hook there.
  if (first.run?.stdout.includes('"PreToolUse"') && lateBlocks(subject, evidence).length > 0) return undefined;

  const { meant, why, fix } = first.answer.ignored;
  const shown = meant === 'allow' ? [first] : consequences(ignoredStops, evidence);
  return {
    // A lost approval only costs a prompt.
    severity: meant === 'allow' ? 'note' : severityOfFailure(subject, ignoredStops, evidence),
    message: `${code(source.name)} tries to ${meant} ${firstOf(shown)}, but Claude Code ignores its answer: ${why.replace(/\.$/, '')}.`,
    fix,
    at: answerLine(source, first),
    ...echoOfAnswer(first, subject, evidence),
    shown,
  };
});

export const ignoredDecision: Rule = {
  id: 'ignored-decision',
  summary: 'A hook prints a decision that Claude Code ignores.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block', 'disarms'],
  page,
  check,
  fixes: forHook(answerWithPrintf, correctAnswer, noiseToStderr, exitWithTwo),
};

function answerLine(source: HookSource, { run }: HookResult): Location | undefined {
  const stdout = run?.stdout.trim() ?? '';
  const start = stdout.indexOf('{');
  const stray = start < 0 ? '' : stdout.slice(0, start) + stdout.slice(stdout.lastIndexOf('}') + 1);
  const keys = [...DECISION_KEYS, /"(\w+)"/.exec(stdout)?.[1] ?? 'deny'];
  const printed = keys.filter((key) => new RegExp(`\\b${key}["']?\\s*:`).test(`${stdout}${run?.stderr}`));
  return (
    printingLine(source, stray) ??
    findLine(source, ...printed.map((key) => new RegExp(`\\b${key}\\\\?["']?\\]?\\s*(:|=>?)`)))
  );
}
