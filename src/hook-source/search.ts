// Questions about a hook's source code.
import { PLAIN_SHELLS } from '../core/shell/shells.ts';
import type { HookSource, Line } from './read.ts';

/** Starts another program from Python, JavaScript, Perl or Ruby. */
export const SPAWNS = /subprocess\.|\b(spawn|execFile|execSync|popen|system|qx)\w*\s*[({'"]|child_process|\$\w+ = `/;

const PLAIN_SHELL = new RegExp(`(^|^#!.*[/ ])(${PLAIN_SHELLS.join('|')})\\b`);

/** The first line that matches one of the patterns, tried in order. */
export function findLine({ lines }: HookSource, ...patterns: RegExp[]): Line | undefined {
  return patterns.map((pattern) => lines.find(({ text }) => pattern.test(text))).find(Boolean);
}

export function runsUnderSh({ script, lines }: HookSource): boolean {
  return PLAIN_SHELL.test(script?.interpreter ?? lines[0]?.text ?? '');
}

/** Whether it starts a program that matches `name`, and does not just mention it, as a guard's pattern may. */
export function mayStart({ programs, text }: HookSource, name: string): boolean {
  const after = (lead: string): boolean => new RegExp(`(${lead})([\\w./]*/)?(${name})(?![\\w:.|-])`, 'm').test(text);
  return (
    programs.some((program) => new RegExp(`(^|/)(${name})$`).test(program)) ||
    after(String.raw`^#!.*|(xargs|command -v|timeout|eval|which|hash|\bin|sh -\w*c)\b.*[\s"']|^\s*\w+=["']?|:-`) ||
    (SPAWNS.test(text) && after(String.raw`["'\`]|\| `))
  );
}
