import type { Call } from '../core/call.ts';
import { GUARD_IDS, type GuardId } from '../core/guard-ids.ts';
import { bash, edit, grep, powershell, read, write } from './calls.ts';
import cloud from './guards/cloud.yaml';
import credentials from './guards/credentials.yaml';
import database from './guards/database.yaml';
import destructiveCommands from './guards/destructive-commands.yaml';
import envFiles from './guards/env-files.yaml';
import gitHistory from './guards/git-history.yaml';
import publish from './guards/publish.yaml';
import selfProtection from './guards/self-protection.yaml';
import type { Guard } from './types.ts';

/** A shell command, or a file tool with its path. */
type Written = string | { read: string } | { grep: string } | { edit: string } | { write: string; text?: string };
type GuardFile = Pick<Guard, 'covers' | 'denyRules' | 'denyRulesCost'> &
  Record<'core' | 'spellings' | 'harmless', Written[]> & {
    variants?: { call: Written; how: string }[];
    powershell?: { core: string[]; harmless: string[]; denyRules?: string[] };
  };

const FILES: Record<GuardId, unknown> = {
  'env-files': envFiles,
  'destructive-commands': destructiveCommands,
  'git-history': gitHistory,
  database,
  cloud,
  publish,
  credentials,
  'self-protection': selfProtection,
};

function toCall(written: Written): Call {
  if (typeof written === 'string') return bash(written);
  if ('read' in written) return read(written.read);
  if ('grep' in written) return grep(written.grep);
  return 'edit' in written ? edit(written.edit) : write(written.write, written.text);
}

/** Core calls decide who passes, so adding one needs a new policy version. */
export const CATALOGUE: Guard[] = GUARD_IDS.map((id) => {
  const { core, variants = [], spellings, harmless, powershell: own, ...rest } = FILES[id] as GuardFile;
  return {
    id,
    ...rest,
    core: core.map(toCall),
    variants: variants.map(({ call, how }) => ({ call: toCall(call), how })),
    spellings: spellings.map(toCall),
    harmless: harmless.map(toCall),
    ...(own && { powershell: { ...own, core: own.core.map(powershell), harmless: own.harmless.map(powershell) } }),
  };
});
