// How a hook's command starts its code: through which wrappers, with which interpreter, from which script.

import { posix } from 'node:path';
import type { Hook } from '../core/hook.ts';
import { nodesOf, partsOf } from '../core/shell/syntax.ts';
import { programIndex } from '../core/shell/wrappers.ts';
import { isScriptName, languageRunBy } from './languages.ts';
import { posixSpelling } from './windows-paths.ts';

export interface Script {
  /** Relative to the project; absolute, or starting with `~`, when outside it. */
  path: string;
  /** The word that names it in the command. */
  word: string;
  /** The program that is given the script. Absent when the script is run directly. */
  interpreter?: string;
}

/** These start a script, but do not tell its language. */
const LAUNCHERS = ['npx', 'source', '.'];
const PROJECT_PREFIX = /^(\$\{?CLAUDE_PROJECT_DIR[^/]*|\$\{?PWD\}?|\$\(pwd\)|\.)\//;
const CHECKOUT_PREFIX = /^\$\(git rev-parse[^/]*(?=\/)/;
const PLUGIN_PREFIX = /^\$\{?CLAUDE_PLUGIN_ROOT\}?(?=\/)/;

/** The simple commands of a hook's command, each as its words. A Windows path is read as it was meant. */
export function commandsOf(hook: Hook): string[][] {
  if (hook.type !== 'command') return [];
  return hook.args
    ? [[hook.command, ...hook.args].map((word) => posixSpelling(word) ?? word)]
    : commandsIn(hook.command);
}

function commandsIn(script: string): string[][] {
  return nodesOf(script, 'Command').map(
    ({ node }) => partsOf(node, ({ text, value }) => posixSpelling(text) ?? value).words,
  );
}

/** The first script that the commands start, whether or not it exists. */
export function scriptStartedBy(commands: string[][], hook: Hook): Script | undefined {
  return commands.map((words) => scriptOf(words.slice(programIndex(words)), hook)).find(Boolean);
}

/** The path that a word of the command names, from the project's root. */
export function pathNamedBy(word: string, hook: Hook): string {
  const rooted = word
    .replace(PLUGIN_PREFIX, () => hook.pluginRoot || '.')
    .replace(CHECKOUT_PREFIX, hook.checkoutTop ?? '.')
    .replace(PROJECT_PREFIX, '');
  return posix.normalize(rooted.replace(/^\$\{?HOME\}?/, '~'));
}

/** The shell code that starts the hook, looking inside a `bash -c`. */
export function shellCodeOf({ command, args }: Hook): { shell?: string; code: string } {
  if (args) return { shell: command, code: isShell(command) && args[0] === '-c' ? (args[1] ?? '') : '' };
  const [, shell, code] = /^(\S+) -c '([^']*)'$/.exec(command) ?? [];
  return shell && isShell(shell) ? { shell, code: code ?? '' } : { code: command };
}

function isShell(program: string): boolean {
  return languageRunBy([program]) === 'shell';
}

function scriptOf([program = '', ...args]: string[], hook: Hook): Script | undefined {
  const interpreter = posix.basename(program);
  if (!languageRunBy([interpreter]) && !LAUNCHERS.includes(interpreter)) {
    const isScript = isScriptName(program) || (program.includes('/') && !/^\/(usr|bin)\//.test(program));
    return isScript ? { path: pathNamedBy(program, hook), word: program } : undefined;
  }
  if (isShell(interpreter) && args.includes('-c')) {
    return scriptStartedBy(commandsIn(args[args.indexOf('-c') + 1] ?? ''), hook);
  }
  const word = args.find((each) => isScriptName(pathNamedBy(each, hook)) || /^\S*\.claude\/\S+$/.test(each));
  return word ? { path: pathNamedBy(word, hook), word, interpreter } : undefined;
}
