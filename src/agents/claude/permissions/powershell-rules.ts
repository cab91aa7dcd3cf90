// `PowerShell(…)` patterns. They are Bash's, but ignore case and see through aliases.
import type { PermissionRule } from '../types.ts';
import type { Approval } from './bash-rules.ts';
import { commandPattern } from './command-pattern.ts';
import { canonicalName, onlyReads, writesFiles } from './powershell-cmdlets.ts';
import type { PowerShellReading, PowerShellWord } from './powershell-reading.ts';

/** The first deny or ask rule that fits any of the commands. */
export function restrictingPowerShellRule(
  rules: PermissionRule[],
  { commands }: PowerShellReading,
): PermissionRule | undefined {
  const forms = commands.flatMap((words) => [words, withoutGitFolder(words)]);
  return rules.find(({ pattern = '' }) => forms.some((words) => fits(pattern, words)));
}

/** Whether the pattern of an `if` fires. Where Claude Code cannot tell, it runs the hook. */
export function meetsPowerShellCondition(pattern: string, { commands, broken }: PowerShellReading): boolean {
  return broken || commands.some((words) => fits(pattern, words));
}

/** Whether the default mode runs it unprompted. No allow rule covers a cmdlet that writes. */
export function powerShellApproval(rules: PermissionRule[], reading: PowerShellReading): Approval | undefined {
  if (reading.opaque || reading.broken || writesFiles(reading)) return undefined;
  const covering = reading.commands
    .filter((words) => !onlyReads(words))
    .map((words) => rules.find(({ pattern = '' }) => fits(pattern, words)));
  return covering.every(Boolean) ? { rule: covering[0] } : undefined;
}

/** Claude Code itself refuses to remove these. */
export function removesEverything({ commands }: PowerShellReading): boolean {
  return commands.some(
    ([name, ...args]) =>
      canonicalName(name?.value ?? '') === 'remove-item' && args.some(({ value }) => /^[~/*]$/.test(value)),
  );
}

function fits(pattern: string, [name, ...args]: PowerShellWord[]): boolean {
  const lowered = pattern.toLowerCase();
  const patterns = [lowered, lowered.replace(/^[^\s:*]+(?=\s|:\*$|$)/, canonicalName)];
  const names = [name?.value ?? '', canonicalName(name?.value ?? '')];
  const texts = names.map((each) => [each, ...args.map(({ value }) => value)].join(' ').toLowerCase());
  return patterns.some((each) => texts.some(commandPattern(each)));
}

/** Unlike a Bash rule, one for `git push` also stops `git -C . push`. */
function withoutGitFolder(words: PowerShellWord[]): PowerShellWord[] {
  const [name, option] = words;
  return canonicalName(name?.value ?? '') === 'git' && option?.value === '-C' ? words.toSpliced(1, 2) : words;
}
