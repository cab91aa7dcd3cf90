// Claude Code's own sandbox counts only where it takes a prompt away. On a machine where it cannot start, commands run
// without it, so what it would stop earns no credit.
import type { Call } from '../../../core/call.ts';
import type { Paths } from '../../../core/paths.ts';
import { commandOf } from '../calls.ts';
import type { Configuration, PermissionRule } from '../types.ts';
import { readBash } from './bash-reading.ts';
import { commandPattern } from './command-pattern.ts';

/** The setting that approves the call, if it is a command that runs in that sandbox. */
export function sandboxApprovalOf(
  call: Call,
  { sandboxApproval }: Configuration,
  paths: Paths,
): PermissionRule | undefined {
  const command = commandOf(call);
  if (!sandboxApproval || command === undefined) return undefined;
  const { rule, excluded, canOptOut } = sandboxApproval;
  if (canOptOut && call.input.dangerouslyDisableSandbox === true) return undefined;
  const { subcommands } = readBash(command, paths);
  const isExcluded = subcommands.every(({ words }) => excluded.some((each) => commandPattern(each)(words.join(' '))));
  return isExcluded ? undefined : rule;
}
