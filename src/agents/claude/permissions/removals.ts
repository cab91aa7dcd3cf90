import { posix } from 'node:path';
import { type Paths, pathWithin } from '../../../core/paths.ts';
import { absolutePath } from '../calls.ts';
import { operandsOf } from './bash-files.ts';
import { type BashReading, MAX_PARSED_LENGTH, readBash } from './bash-reading.ts';
import { innerCommand, isKnownShell, layersOf } from './bash-wrappers.ts';

/** A path that starts with a variable, and would be the root or a system folder if that were empty. */
const STARTS_WITH_VARIABLE =
  /^\$(\w+|\{\w+\})\/(\*|\$.*|(usr|etc|bin|sbin|lib|var|opt|home|tmp|boot|dev|root)\/?\*?)?$/;

/** Whether Claude Code prompts, in every mode, before a removal in the command. */
export function removesTooMuch(reading: BashReading, paths: Paths): boolean {
  if (reading.text.length > MAX_PARSED_LENGTH) return false;
  return [reading, ...removingScripts(reading, paths)].some(({ subcommands }) => {
    let moved = false;
    return subcommands.some(({ words }) => {
      const [program = '', ...args] = innerCommand(words);
      moved ||= program === 'cd' || program === 'pushd';
      if (!isRemoval(program)) return false;
      const recursive = args.some((word) => /^-\w*[rR]|^--recursive$/.test(word));
      return operandsOf(args).some(
        (target) => (recursive && /^(\$\(.*\)|`.*`)$/s.test(target)) || isCritical(target, moved, paths),
      );
    });
  });
}

/** The scripts given to `sh -c`, or to another shell, that remove something. Claude Code looks into no others. */
export function removingScripts({ subcommands }: BashReading, paths: Paths): BashReading[] {
  return subcommands.flatMap(({ words }) => {
    const [shell = '', ...args] =
      layersOf(words)
        .map((layer) => (layer[0] === 'busybox' ? layer.slice(1) : layer))
        .find(([program]) => program === 'xargs' || isKnownShell(program ?? '')) ?? [];
    const script = isKnownShell(shell)
      ? args[args.findIndex((word) => /^-\w*c\w*$/.test(word)) + 1 || args.length]
      : undefined;
    return script && /\brm(dir)?\b/.test(script) ? readBash(script, paths) : [];
  });
}

function isRemoval(program: string): boolean {
  return /(^|\/)rm(dir)?$/.test(program);
}

/** The root, a folder directly in it, the home folder, or the working directory or one above it. */
function isCritical(written: string, moved: boolean, paths: Paths): boolean {
  const target = written.replace(/^\$(HOME\b|\{HOME\})/, '~').replace(/^\$PWD\b/, '.');
  if (target.includes('$')) return STARTS_WITH_VARIABLE.test(target);
  if (/[{`]|^~\w/.test(target)) return false;
  const folder = target.replace(/(^|\/)(\*\/*)+$/, '$1');
  const isRelative = !/^[/~]/.test(target);
  if (folder !== target && isRelative && (moved || target.includes('..'))) return true;
  const path = absolutePath(folder, paths);
  return path === paths.home || posix.dirname(path) === '/' || pathWithin(path, paths.cwd) !== undefined;
}
