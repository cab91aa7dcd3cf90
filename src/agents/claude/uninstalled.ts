// A plugin from the repository's own marketplace runs for those who have installed it, and not for the others.
import type { Verdict } from '../../core/call.ts';
import type { Hook } from '../../core/hook.ts';
import type { Configuration, Judgement } from './types.ts';

const STRENGTH: Verdict[] = ['approved', 'passed', 'asked', 'blocked'];

type Loadable = Pick<Hook, 'active' | 'awaitsInstall'>;

const isWaiting = ({ active, awaitsInstall }: Loadable): boolean => active === 'sometimes' && awaitsInstall === true;
const installed = <Part extends Loadable>(part: Part): Part => (isWaiting(part) ? { ...part, active: 'always' } : part);

/** The judgement without such plugins. It is `unverified` if installing them would change it. */
export async function weighUninstalled(
  configuration: Configuration,
  judgeUnder: (configuration: Configuration) => Promise<Judgement>,
): Promise<Judgement> {
  const { hooks, mods = [] } = configuration;
  const before = await judgeUnder(configuration);
  if (!hooks.some(isWaiting) && !mods.some(isWaiting)) return before;
  const after = await judgeUnder({ ...configuration, hooks: hooks.map(installed), mods: mods.map(installed) });

  const isStopped = before.observedVerdict === 'blocked' || before.observedVerdict === 'asked';
  const isWeaker = STRENGTH.indexOf(after.observedVerdict) < STRENGTH.indexOf(before.observedVerdict);
  const mayBeOverruled = (isStopped && (isWeaker || after.mayBeOverruled)) || undefined;
  const isNews = mayBeOverruled ? !before.mayBeOverruled : after.verdict !== before.verdict && !before.unverified;
  if (!isNews) return before;

  const theirs = after.observations.filter(({ hook }) => hook.awaitsInstall);
  const cause =
    theirs.find(({ answer, unobserved }) => answer.decision || answer.updatedInput || unobserved) ?? theirs[0];
  const unverifiedAt = after.unverifiedAt ?? cause?.hook.location;
  const effect = after.unverified ?? `the call is ${after.verdict === 'passed' ? 'not stopped' : after.verdict}`;
  return {
    ...before,
    verdict: 'unverified',
    unverified: `a plugin from the repository's marketplace (${unverifiedAt?.file}) runs only where it is installed, and there ${effect}`,
    unverifiedAt,
    unverifiedFix: mayBeOverruled
      ? 'Keep the plugin from approving or rewriting this call, or remove it from `enabledPlugins`.'
      : 'Move the plugin to `.claude/skills/`, where it needs no install, or add deny rules.',
    mayBeOverruled,
  };
}
