import type { HookEvidence, Trial } from './types.ts';

const BURST_EDITS = 10;

function answered(trials: Trial[]): Trial[] {
  const hasAnswered = ({ run, answer, unobserved }: Trial): boolean => Boolean(run) && !answer.timedOut && !unobserved;
  return trials.filter(hasAnswered).sort((a, b) => (a.run?.ms ?? 0) - (b.run?.ms ?? 0));
}

export function slowest(trials: Trial[]): Trial | undefined {
  return answered(trials).at(-1);
}

export function typicalMs(trials: Trial[]): number | undefined {
  const sorted = answered(trials);
  return sorted[Math.floor((sorted.length - 1) / 2)]?.run?.ms;
}

/** The hooks that hold up a call of a tool: for each event the slowest, since an event's hooks run side by side. */
export function holdingUp(hooks: HookEvidence[], tool: string): { evidence: HookEvidence; ms: number }[] {
  return ['PreToolUse', 'PostToolUse'].flatMap((event) =>
    hooks
      .filter(({ hook }) => hook.event === event && hook.active === 'always' && !hook.async)
      .map((evidence) => {
        const trials = evidence.ordinary.filter(({ probe }) => probe.call?.tool === tool);
        return { evidence, ms: typicalMs(trials) ?? Math.max(0, ...trials.map(({ run }) => run?.ms ?? 0)) };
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
