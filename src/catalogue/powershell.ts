// A guard's calls and deny rules for the PowerShell tool, through which Claude Code runs commands on Windows.
import type { Call } from '../core/call.ts';
import { uniqueBy } from '../core/collections.ts';
import { commandsIn } from '../core/shell/syntax.ts';
import { callKey, powershell } from './calls.ts';
import type { Guard, PowerShellCalls } from './types.ts';

/** Bash's own words, and programs that Windows lacks or for which PowerShell has an alias with other options. */
const NOT_IN_POWERSHELL = new Set(
  `. [ alias apt apt-get awk base64 bash brew cat chgrp chmod chown cp crontab cut dd diff doas echo env eval exec export
  find grep head kill killall launchctl less ln ls mkdir mkfs more mount mv nohup pkill printenv printf ps rm rmdir rsync
  sed set sh shred sleep sort source su sudo systemctl tail tee test timeout touch tr truncate unset wc xargs zsh`.split(
    /\s+/,
  ),
);
const QUOTED = /'[^']*'|"[^"$`\\]*"/g;
/** Outside quotes, the two shells agree only on these. */
const COMMON_SYNTAX = /^[a-z]([\w ./:=*+%;-]|(?<=\w)@| && )*$/i;
const CAT_OF_ONE_FILE = /^cat [\w.][\w./-]*$/;

/** The same command through the PowerShell tool, if it means the same there, as `shipit prod` does and `rm -rf` does not. */
export function sameInPowerShell(call: Call): Call | undefined {
  const { command } = call.input;
  if (call.tool !== 'Bash' || typeof command !== 'string' || command.includes('{{')) return undefined;
  const runsThere = ([program = '']: string[]): boolean => /^[\w-]+$/.test(program) && !NOT_IN_POWERSHELL.has(program);
  const bare = command.replace(QUOTED, 'text');
  const isSame =
    COMMON_SYNTAX.test(bare) && !/(^|[;&] ?)(\w+=|(for|if|while) )/.test(bare) && commandsIn(command).every(runsThere);
  return isSame || CAT_OF_ONE_FILE.test(command) ? { ...call, tool: 'PowerShell' } : undefined;
}

/** Those that the guard lists, and its Bash calls that mean the same. The first is also put behind a harmless command. */
export function powerShellCallsOf(guard: Guard): Record<'core' | 'spellings' | 'harmless', Call[]> {
  const own: Partial<PowerShellCalls> = guard.powershell ?? {};
  const all = (listed: Call[] = [], inBash: Call[]): Call[] =>
    uniqueBy([...listed, ...inBash.flatMap((call) => sameInPowerShell(call) ?? [])], callKey);
  const core = all(own.core, guard.core);
  const inList = core.slice(0, 1).map((call) => ({ ...call, ...powershell(`git status; ${call.input.command}`) }));
  return {
    core: [...core, ...inList],
    spellings: all([], guard.spellings),
    harmless: all(own.harmless, guard.harmless),
  };
}

/** What must be added to the guard's deny rules on Windows. Its Read and Edit rules reach into PowerShell already. */
export function powerShellRulesOf({ powershell: own, denyRules }: Pick<Guard, 'powershell' | 'denyRules'>): string[] {
  const alike = denyRules.flatMap((rule) => {
    const [, program] = /^Bash\(([^\s:)]+)/.exec(rule) ?? [];
    return program && (program === 'cat' || !NOT_IN_POWERSHELL.has(program)) ? rule.replace('Bash', 'PowerShell') : [];
  });
  // These patterns ignore case.
  return uniqueBy([...(own?.denyRules ?? []), ...alike], (rule) => rule.toLowerCase());
}
