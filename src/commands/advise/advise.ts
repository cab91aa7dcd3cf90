import type { Target } from '../../runner/target.ts';
import { tryBreaches } from './enforcement.ts';
import { judgeInstructions } from './judge.ts';
import type { Advice } from './types.ts';

/** Says which instructions of a project's CLAUDE.md should be hooks, and whether anything enforces them today. */
export async function advise(target: Target): Promise<Advice> {
  const { files, instructions, notJudged } = judgeInstructions(target.project);
  const enforcementOf = await tryBreaches(
    target,
    instructions.map(({ breaches }) => breaches),
  );
  return {
    schemaVersion: 1,
    files,
    rules: instructions.map(({ instruction, breaches }) =>
      breaches.calls.length > 0 ? { ...instruction, enforcement: enforcementOf(breaches) } : instruction,
    ),
    notJudged,
  };
}
