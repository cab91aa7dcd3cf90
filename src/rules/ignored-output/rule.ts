import { type LostOutput, lostOutput } from '../../agents/claude/hooks/lost-output.ts';
import type { Location } from '../../core/location.ts';
import { printingLine } from '../../diagnose/lines.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import { stops } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { noiseToStderr } from '../shared/fixes/noise.ts';
import { code } from '../shared/messages.ts';
import { correctOutput } from './fixes.ts';
import page from './README.md';

const check = eachStartedHook(({ hook, source, results }) => {
  const losesBlock = results.some((result) => hasIgnoredDecision(result) && result.answer.ignored?.meant !== 'allow');
  const losses = results.flatMap((result) => {
    const lost = result.run && !result.answer.timedOut ? lostOutput(hook, result.run) : undefined;
    if (!lost || (result.unobserved && mayBeGarbled(lost))) return [];
    return hasIgnoredDecision(result) && (losesBlock || !lost.matters) ? [] : { result, lost };
  });
  const worst = losses.find(({ lost }) => lost.matters) ?? losses[0];
  if (!worst) return undefined;
  const { result, lost } = worst;
  return {
    severity: lost.matters ? 'warning' : 'note',
    message: `${code(source.name)} ${lost.what}.`,
    fix: lost.fix,
    at: outputLine(source, lost, result.run?.stdout.trim() ?? ''),
    shown: [result],
  };
});

export const ignoredOutput: Rule = {
  id: 'ignored-output',
  summary: 'A hook prints output that its event does not accept.',
  highestSeverity: 'warning',
  traits: [],
  page,
  check,
  fixes: forHook(correctOutput, noiseToStderr),
};

/** What the sandbox lacks can break a hook's JSON or empty a value, but does not choose its keys or its decision. */
function mayBeGarbled({ kind, key = '' }: LostOutput): boolean {
  return kind !== 'unread' && !/^(hookEventName|hookSpecificOutput|decision)$/.test(key);
}

/** Such a run is evidence for `ignored-decision`. */
function hasIgnoredDecision(result: HookResult): boolean {
  return result.answer.ignored !== undefined && !result.hook.async && !result.unobserved && !stops(result);
}

function outputLine(source: HookSource, { kind, key = '' }: LostOutput, stdout: string): Location | undefined {
  const stray = kind === 'surrounded' ? stdout.replace(/\{.*\}/s, '') : '';
  const keys = [key, 'hookSpecificOutput'].filter((name) => /^\w+$/.test(name));
  const written = keys.map((name) => new RegExp(`\\b${name}\\\\?["']?\\]?\\s*(:|=>?|[,}])`));
  return printingLine(source, stray) ?? findLine(source, ...written) ?? printingLine(source, stdout);
}
