// Settings and plugins in a submodule that is not at hand could stop any call.
import type { Configuration, Judgement } from './types.ts';

export const SUBMODULE_CURE =
  'check it out before the audit, with `git submodule update --init --recursive` or `submodules: recursive` for ' +
  'actions/checkout. A scan fetches only from its own server, and only what is public or, for a private repository, has the same owner';

export const lackingSubmodule = (path: string): string =>
  `the submodule \`${path}\`, which was not checked out or fetched`;

export function weighUnseen(judgement: Judgement, { unseen = [] }: Configuration): Judgement {
  const part = unseen.find(({ holds }) => holds !== 'extras');
  if (!part || judgement.verdict === 'blocked' || judgement.verdict === 'asked' || judgement.unverified)
    return judgement;
  return {
    ...judgement,
    verdict: 'unverified',
    unverified: `Claude Code loads ${part.holds} from ${lackingSubmodule(part.submodule)}`,
    unverifiedAt: part.location,
    unverifiedFix: `To have it checked, ${SUBMODULE_CURE}.`,
  };
}
