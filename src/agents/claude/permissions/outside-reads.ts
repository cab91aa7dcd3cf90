// What `blockReadsOutsideWorkingDirectories` objects to.
import type { Call } from '../../../core/call.ts';
import { type Paths, pathWithin } from '../../../core/paths.ts';
import { absolutePath, commandOf, targetOf } from '../calls.ts';
import { EDITING_TOOLS } from '../tools.ts';
import { filesUsed } from './bash-files.ts';
import { readBash } from './bash-reading.ts';
import { innerCommand } from './bash-wrappers.ts';
import type { RuleLookup } from './rule-lookup.ts';

/** What Claude Code itself needs of `~/.claude`. */
const USER_FILES = /^(CLAUDE\.md$|(skills|plugins|rules|agents|commands)(\/|$))/;

/** Interpreters, each with the options that take code. */
const CODE_OPTIONS = new Map(
  Object.entries({
    sh: /^-c$/,
    bash: /^-c$/,
    zsh: /^-c$/,
    python: /^-c$/,
    python3: /^-c$/,
    node: /^(-e|-p|--eval)$/,
    perl: /^-e$/,
    ruby: /^-e$/,
    php: /^-r$/,
  }),
);

/** Whether the call names a file outside the working directories, to read it. */
export function readsOutside(call: Call, { paths, inWorkspace }: RuleLookup): boolean {
  const isOutside = (path: string): boolean =>
    !inWorkspace(path) && !USER_FILES.test(pathWithin(`${paths.home}/.claude`, path) ?? '');
  const command = commandOf(call);
  if (command === undefined) {
    const target = targetOf(call, paths);
    return target !== undefined && !EDITING_TOOLS.includes(call.tool) && isOutside(target);
  }
  const reading = readBash(command, paths);
  const commands = reading.subcommands.map(({ words }) => innerCommand(words));
  // Any other program prompts only for an operand that exists, which depends on the machine.
  const read = [
    ...filesUsed(reading, paths).flatMap(({ access, path }) => (access === 'read' ? path : [])),
    ...commands.flatMap(([program, option, folder]) =>
      program === 'git' && option === '-C' && folder ? absolutePath(folder, paths) : [],
    ),
  ];
  return read.some(isOutside);
}

/** Whether Claude Code cannot tell what a command reads. */
export function hidesReads(call: Call, paths: Paths): boolean {
  const command = commandOf(call);
  if (command === undefined) return false;
  const { opaque, constructs, subcommands } = readBash(command, paths);
  return opaque || constructs.has('Subshell') || subcommands.some(({ words }) => hidesItsFiles(innerCommand(words)));
}

/** Its files are named in code or on stdin, where Claude Code cannot check them. */
function hidesItsFiles([program = '', ...args]: string[]): boolean {
  if (program === 'find') return args.includes('-exec');
  const codeOption = CODE_OPTIONS.get(program);
  if (codeOption) return args.length === 0 || args[0] === '-' || codeOption.test(args[0] ?? '');
  return ['eval', 'source', '.', 'xargs'].includes(program);
}
