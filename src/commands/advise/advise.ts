import type { Target } from '../../runner/target.ts';
import { tryBreaches } from './enforcement.ts';
import { judgeInstructions } from './judge.ts';
import type { Advice } from './types.ts';

/** Says what a project's CLAUDE.md bans, whether anything enforces that today, and what would. */
export async function advise(target: Target): Promise<Advice> {
  const { files, rules: judged, notJudged } = judgeInstructions(target.project);
  const wanted = judged.flatMap(({ calls = [] }) => calls);
  const enforcementOf = await tryBreaches(target, wanted);
  const rules = judged.map(({ calls, ...rule }) =>
    calls ? { ...rule, enforcement: enforcementOf(calls, rule.condition !== undefined) } : rule,
  );
  return { schemaVersion: 1, files, rules, notJudged };
}
