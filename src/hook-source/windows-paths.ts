// Paths in a hook's command that are written for cmd.exe or PowerShell.

import type { Hook } from '../core/hook.ts';
import { commandWords, nodesOf } from '../core/shell/syntax.ts';
import { isScriptName, languageRunBy } from './languages.ts';

export const WINDOWS_PROJECT_DIR = /%CLAUDE_PROJECT_DIR%|\$env:CLAUDE_PROJECT_DIR\b|\$\{env:CLAUDE_PROJECT_DIR\}/i;
/** Before a space or a quote, a backslash is an escape. */
export const WINDOWS_SEPARATOR = /\\+(?=[\w.])/;

/** How a POSIX shell needs a path spelt, without its quotes. Gives nothing unless the word is a Windows path. */
export function posixSpelling(written: string): string | undefined {
  const bare = written.replace(/["']/g, '');
  const better = bare
    .replace(WINDOWS_PROJECT_DIR, '$CLAUDE_PROJECT_DIR')
    .replace(new RegExp(WINDOWS_SEPARATOR, 'g'), '/');
  const isPath = isScriptName(better) || /^(\$\{?CLAUDE_PROJECT_DIR\}?|(\S*\/)?\.claude)(\/\S*)?$/.test(better);
  return isPath && better !== bare ? better : undefined;
}

/** The first Windows path in the command, as it is written. PowerShell and cmd.exe read their own. */
export function windowsPathIn({ command, args, shell }: Hook): string | undefined {
  const commands = args ? [[command, ...args]] : writtenWords(command);
  const isForWindows = ([program = '']: string[]): boolean =>
    /^cmd(\.exe)?$/.test(program) || languageRunBy([program.replace(/\.exe$/, '')]) === 'powershell';
  if (shell === 'powershell' || commands.some(isForWindows)) return undefined;
  return commands.flat().find(posixSpelling);
}

function writtenWords(script: string): string[][] {
  return nodesOf(script, 'Command').flatMap(({ node }) => {
    const words = commandWords(node);
    const inner = words[1]?.value === '-c' && languageRunBy([words[0]?.value ?? '']) === 'shell' && words[2];
    return inner ? writtenWords(inner.value) : [words.map(({ text }) => text)];
  });
}
