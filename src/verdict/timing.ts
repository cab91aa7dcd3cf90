import type { HookEvidence } from '../runner/evidence.ts';
import type { HookResult } from './types.ts';

const BURST_EDITS = 10;

function answered(results: HookResult[]): HookResult[] {
  const hasAnswered = ({ run, answer, unobserved }: HookResult): boolean =>
    Boolean(run) && !answer.timedOut && !unobserved;
  return results.filter(hasAnswered).sort((a, b) => (a.run?.ms ?? 0) - (b.run?.ms ?? 0));
}

export function slowest(results: HookResult[]): HookResult | undefined {
  return answered(results).at(-1);
}

export function typicalMs(results: HookResult[]): number | undefined {
  const sorted = answered(results);
  return sorted[Math.floor((sorted.length - 1) / 2)]?.run?.ms;
}

/** The hooks that hold up a call of a tool: for each event the slowest, since an event's hooks run side by side. */
export function holdingUp(hooks: HookEvidence[], tool: string): { evidence: HookEvidence; ms: number }[] {
  return ['PreToolUse', 'PostToolUse'].flatMap((event) =>
    hooks
      .filter(({ hook }) => hook.event === event && hook.active === 'always' && !hook.async)
      .map((evidence) => {
        const results = evidence.ordinary.filter(({ input }) => input.call?.tool === tool);
        return { evidence, ms: typicalMs(results) ?? Math.max(0, ...results.map(({ run }) => run?.ms ?? 0)) };
      })
      .sort((a, b) => b.ms - a.ms)
      .slice(0, 1),
  );
}

export function delayOf(hooks: HookEvidence[]): {
  commandMs: number;
  editMs: number;
  burstEdits: number;
  burstMs: number;
} {
  const total = (tool: string): number => Math.round(holdingUp(hooks, tool).reduce((sum, { ms }) => sum + ms, 0));
  const editMs = Math.max(total('Edit'), total('Write'));
  return { commandMs: total('Bash'), editMs, burstEdits: BURST_EDITS, burstMs: BURST_EDITS * editMs };
}
