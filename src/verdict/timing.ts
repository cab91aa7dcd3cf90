// How long hooks take.

import type { Hook } from '../core/hook.ts';
import { givenOf, toolOf } from './results.ts';
import type { HookResult, HookRuns } from './types.ts';

export interface Delay {
  commandMs: number;
  editMs: number;
  burstEdits: number;
  burstMs: number;
}

const BURST_EDITS = 10;

export function slowest(results: HookResult[]): HookResult | undefined {
  return answered(results).at(-1);
}

/** The median. */
export function typicalMs(results: HookResult[]): number | undefined {
  const sorted = answered(results);
  return sorted[Math.floor((sorted.length - 1) / 2)]?.run?.ms;
}

/** The hooks that delay a call of a tool: for each event the slowest, since an event's hooks run in parallel. */
export function delaysOf(hooks: HookRuns[], tool: string): { hook: Hook; ms: number }[] {
  return ['PreToolUse', 'PostToolUse'].flatMap((event) =>
    hooks
      .filter(({ hook }) => hook.event === event && hook.active === 'always' && !hook.async)
      .map(({ hook, ordinary, onTypicalFile }) => {
        const results = ordinary.filter((result) => toolOf(result) === tool);
        const lateMs = results.some(({ answer }) => answer.timedOut) ? hook.timeoutMs : 0;
        const onFileMs = onTypicalFile && toolOf(onTypicalFile) === tool ? onTypicalFile.run?.ms : undefined;
        return { hook, ms: onFileMs ?? typicalMs(results) ?? lateMs };
      })
      .sort((a, b) => b.ms - a.ms)
      .slice(0, 1),
  );
}

export function totalDelay(hooks: HookRuns[]): Delay {
  const total = (tool: string): number => Math.round(delaysOf(hooks, tool).reduce((sum, { ms }) => sum + ms, 0));
  const editMs = Math.max(total('Edit'), total('Write'));
  return { commandMs: total('Bash'), editMs, burstEdits: BURST_EDITS, burstMs: BURST_EDITS * editMs };
}

/** Quickest first. */
function answered(results: HookResult[]): HookResult[] {
  return results
    .filter(({ run, answer, unobserved, input }) => run && !answer.timedOut && !unobserved && !givenOf(input)?.commands)
    .sort((a, b) => (a.run?.ms ?? 0) - (b.run?.ms ?? 0));
}
