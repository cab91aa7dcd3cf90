// The part of a repository's policy that makes sense for one of its projects.
import { posix } from 'node:path';
import { pathOf } from '../../catalogue/calls.ts';
import type { Call } from '../../core/call.ts';
import type { Files } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import type { ProjectToAudit } from './projects.ts';

export function policyFor({ folder, needsGuards }: ProjectToAudit, files: Files, policy: Policy): Policy {
  if (folder === undefined && needsGuards) return policy;
  // Declared scenarios describe a session at the root.
  const common = { ...policy, scenarios: [], eventScenarios: [], projects: [], exclude: [] };
  if (folder === undefined || !needsGuards) return { ...common, guards: {} };
  if (policy.projects.includes(folder)) return common;

  const elsewhere = policy.ownGuards.filter(({ core }) => core.every((call) => aimsElsewhere(call, folder, files)));
  return { ...common, guards: { ...policy.guards, ...Object.fromEntries(elsewhere.map(({ id }) => [id, 'off'])) } };
}

/** Whether a call names a folder that the root has and the nested project lacks, as `db/migrations/1.sql` may. */
function aimsElsewhere(call: Call, folder: string, files: Files): boolean {
  const named = (pathOf(call) ?? `${call.cwd ?? '.'}/`).replace('{{project}}/', '');
  const top = /^([^/]+)\//.exec(named)?.[1];
  return top !== undefined && files.stat(top) !== undefined && !files.stat(posix.join(folder, top));
}
