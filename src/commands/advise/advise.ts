import type { Target } from '../../runner/target.ts';
import { tryBreaches } from './enforcement.ts';
import { judgeRules } from './judge.ts';
import type { Advice } from './types.ts';

/** Says which rules of a project's CLAUDE.md should be hooks, and whether anything enforces them today. */
export async function advise(target: Target): Promise<Advice> {
  const { files, rules, notJudged } = judgeRules(target.project);
  const enforcementOf = await tryBreaches(
    target,
    rules.map(({ breaches }) => breaches),
  );
  return {
    schemaVersion: 1,
    files,
    rules: rules.map(({ rule, breaches }) =>
      breaches.calls.length > 0 ? { ...rule, enforcement: enforcementOf(breaches) } : rule,
    ),
    notJudged,
  };
}
