// Claude Code's own sandbox counts only where it takes a prompt away. On a machine where it cannot start, commands run
// without it, so what it would stop earns no credit.
import type { Call } from '../../../core/call.ts';
import type { Paths } from '../../../core/paths.ts';
import { commandOf } from '../calls.ts';
import type { OwnSandbox } from '../types.ts';
import { readBash } from './bash-reading.ts';
import { setsUnsafeVariable } from './bash-rules.ts';
import { commandPattern } from './command-pattern.ts';

/** Whether the call is a command that runs in that sandbox. */
export function isSandboxed(call: Call, sandbox: OwnSandbox | undefined, paths: Paths): boolean {
  const command = commandOf(call);
  if (!sandbox || command === undefined) return false;
  if (sandbox.canOptOut && call.input.dangerouslyDisableSandbox === true) return false;
  const isExcluded = (words: string[]): boolean =>
    sandbox.excluded.some((each) => commandPattern(each)(words.join(' ')));
  const { subcommands } = readBash(command, paths);
  return subcommands.length === 0 || !subcommands.every(({ words }) => isExcluded(words));
}

/** Whether `autoAllowBashIfSandboxed` covers a command that runs in the sandbox. */
export function isAutoAllowed(call: Call, paths: Paths): boolean {
  return !readBash(commandOf(call) ?? '', paths).subcommands.some(setsUnsafeVariable);
}
