import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { stops } from '../../verdict/answers.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { code, eachLoadedHook, isGuard } from '../shared/checks.ts';
import { readStdinItself } from '../shared/fixes/input.ts';
import { pointAtScript } from './fix-path.ts';
import { makeExecutable, runWithBash, shebangFirst, unixLineEndings } from './fixes.ts';
import page from './README.md';

const check = eachLoadedHook((subject) => {
  const { hook, source, failedStart } = subject;
  if (!failedStart) return undefined;
  const { why, fix, at, result } = failedStart;
  const gates = gatesCalls(hook.event);
  const blocksWork = stops(result) && !hook.async && (gates || hook.event === 'UserPromptSubmit');
  // With no script to read, a hook that stands before a call must be taken for a guard.
  const isDeadGuard = gates && (isGuard(subject) || (source.script !== undefined && source.files.length === 0));
  const effect = blocksWork
    ? ' Claude Code takes that for a refusal, so harmless work is blocked too.'
    : gates
      ? ' Claude Code lets the call through.'
      : '';
  return {
    severity: hook.active === 'always' && (blocksWork || isDeadGuard) ? 'error' : 'warning',
    message: `${code(source.name)} cannot start: ${why.replace(/\.$/, '')}.${effect}`,
    fix,
    at,
    shown: [result],
  };
});

export const cannotStart: Rule = {
  id: 'cannot-start',
  summary: 'A hook fails to start.',
  highestSeverity: 'error',
  traits: ['broken-hook'],
  page,
  check,
  fixes: forHook(makeExecutable, unixLineEndings, shebangFirst, pointAtScript, runWithBash, readStdinItself),
};
