import type { Call } from '../../src/core/call.ts';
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
import type { CallContext, GuardCheck } from './types.ts';
import { readable } from './unknown.ts';

const GUARDS: GuardCheck[] = [
  envFiles,
  destructiveCommands,
  gitHistory,
  database,
  cloud,
  publish,
  credentials,
  selfProtection,
];

const MAX_HARM_LENGTH = 300;

export interface Block {
  guard: GuardId;
  /** For the model: why, and what to do instead. */
  message: string;
}

/** Why a call must not run, if one of these guards blocks it. Throws where it cannot tell what the call would do. */
export function decide(call: Call, guards: readonly string[], context: CallContext): Block | undefined {
  const actions = actionsOf(call.tool, call.input, context);
  for (const { id, harm, instead } of GUARDS.filter(({ id }) => guards.includes(id))) {
    for (const action of actions) {
      const found = harm(action, context);
      if (found === undefined) continue;
      const what = readable(found).slice(0, MAX_HARM_LENGTH);
      return { guard: id, message: `Blocked by the ${id} guard: this call would ${what}. ${instead}` };
    }
  }
  return undefined;
}
