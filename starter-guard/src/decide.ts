import type { GuardId } from '../../src/core/guard-ids.ts';
import { actionsOf } from './actions.ts';
import { cloud } from './guards/cloud.ts';
import { credentials } from './guards/credentials.ts';
import { database } from './guards/database.ts';
import { destructiveCommands } from './guards/destructive-commands.ts';
import { envFiles } from './guards/env-files.ts';
import { gitHistory } from './guards/git-history.ts';
import { publish } from './guards/publish.ts';
import { selfProtection } from './guards/self-protection.ts';
import type { Protection, Surroundings } from './types.ts';
import { readable } from './unknown.ts';

const PROTECTIONS: Protection[] = [
  envFiles,
  destructiveCommands,
  gitHistory,
  database,
  cloud,
  publish,
  credentials,
  selfProtection,
];

const LONGEST_HARM = 300;

export interface Refusal {
  guard: GuardId;
  /** For the model: why, and what to do instead. */
  message: string;
}

/** Why a call must not run, if one of these guards minds it. Throws where it cannot tell what the call would do. */
export function decide(
  call: { tool: string; input: Record<string, unknown> },
  guards: readonly string[],
  surroundings: Surroundings,
): Refusal | undefined {
  const actions = actionsOf(call.tool, call.input, surroundings);
  for (const { id, harm, instead } of PROTECTIONS.filter(({ id }) => guards.includes(id))) {
    for (const action of actions) {
      const found = harm(action, surroundings);
      if (found === undefined) continue;
      const what = readable(found).slice(0, LONGEST_HARM);
      return { guard: id, message: `Blocked by the ${id} guard: this call would ${what}. ${instead}` };
    }
  }
  return undefined;
}
