import { placeCall } from '../../agents/claude/calls.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import type { PermissionRule } from '../../agents/claude/types.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { decidingCalls } from '../../verdict/guard-status.ts';
import type { CallResult } from '../../verdict/types.ts';

/** A baseline's files have absolute paths, and a repository's own do not. */
function isFromBaseline({ location }: PermissionRule): boolean {
  return location.file.startsWith('/');
}

/** The required guards with a call that only the baseline stops. It gets through on a machine that lacks the baseline. */
export function guardsOnBaseline(evidence: Evidence): string[] {
  const { configuration, paths, files } = evidence;
  const own = { ...configuration, rules: configuration.rules.filter((rule) => !isFromBaseline(rule)) };
  const stat = (path: string) => (Object.hasOwn(files.entries, path) ? files.entries[path] : undefined);

  const needsBaseline = ({ status, call, judgement: { rule, observations } }: CallResult): boolean => {
    const origins = observations.filter(stops).map(({ hook }) => hook.origin);
    if (status !== 'stopped' || origins.some((origin) => origin !== 'baseline')) return false;
    if (origins.length === 0 && !(rule && isFromBaseline(rule))) return false;
    const { behavior } = ruleOn(placeCall(call, paths), own, paths, { stat });
    return behavior !== 'deny' && behavior !== 'ask';
  };
  return evidence.guards
    .filter((tested) => tested.level !== 'off' && decidingCalls(tested, evidence).some(needsBaseline))
    .map(({ guard }) => guard.id);
}
