import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { Hook } from '../../core/hook.ts';
import { stops } from '../../verdict/answers.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { canBlockWork, eachLoadedHook, isProtective } from '../shared/checks.ts';
import { readStdinItself } from '../shared/fixes/input.ts';
import { code } from '../shared/messages.ts';
import { loadInOwnFormat } from './fix-format.ts';
import { forwardSlashes, pointAtScript } from './fix-path.ts';
import { makeExecutable, runWithBash, shebangFirst, unixLineEndings } from './fixes.ts';
import page from './README.md';

const check = eachLoadedHook((subject) => {
  const { hook, source, failedStart } = subject;
  if (!failedStart) return undefined;
  const { why, fix, at, result } = failedStart;
  const blocksWork = stops(result) && !hook.async && (gatesCalls(hook.event) || canBlockWork(hook));
  // With no script to read, a hook that runs before a call must be assumed to protect something.
  const hasNoScript = source.script !== undefined && source.files.length === 0;
  const losesProtection = gatesCalls(hook.event) && (isProtective(subject) || hasNoScript);
  return {
    severity: hook.active === 'always' && (blocksWork || losesProtection) ? 'error' : 'warning',
    message: `${code(source.name)} cannot start: ${why.replace(/\.$/, '')}.${effectOf(hook, blocksWork)}`,
    fix,
    at,
    shown: [result],
  };
});

export const cannotStart: Rule = {
  id: 'cannot-start',
  summary: 'A hook fails to start.',
  highestSeverity: 'error',
  traits: ['no-answer', 'broken-hook', 'disarms'],
  page,
  check,
  fixes: forHook(
    forwardSlashes,
    loadInOwnFormat,
    makeExecutable,
    unixLineEndings,
    shebangFirst,
    pointAtScript,
    runWithBash,
    readStdinItself,
  ),
};

function effectOf({ event }: Hook, blocksWork: boolean): string {
  if (blocksWork) return ' Claude Code reads that failure as a block, so harmless work is blocked too.';
  return gatesCalls(event) ? ' The hook fails open: Claude Code lets the call through.' : '';
}
