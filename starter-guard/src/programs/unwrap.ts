import { readArguments, readGit } from '../arguments.ts';
import type { ProgramRun } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { type WrapperSyntax, wrapperFor } from './wrappers.ts';

/** The command that another one runs, as words or as shell text, and where. */
export type InnerCommand = ({ words: string[] } | { script: string }) & { cwd?: string };

/** Images that start their tool themselves. */
const TOOL_IMAGE = /\/(terraform|aws|kubectl|helm|flyway|pulumi)(-cli)?(:|$)/;

export function unwrap(run: ProgramRun, home: string): InnerCommand | undefined {
  const { program, args } = run;
  if (program === 'git') return insideGit(args);
  if (program === 'java' && args[0] === '-jar')
    return { words: [(args[1] ?? '').replace(/(-[\d.]+)?\.jar$/, ''), ...args.slice(2)] };
  const wrapper = wrapperFor(program);
  const skipped = wrapper && operandsBeforeCommand(wrapper, args);
  if (!wrapper || skipped === undefined) return undefined;

  const { valued, script = [], folder = [], elsewhere } = wrapper;
  const { operands, has, values } = readArguments(args, valued, skipped);
  if (program === 'command' && has('-v', '-V')) return undefined;
  const cwd = elsewhere ? { host: home, container: UNKNOWN }[elsewhere] : values(...folder).at(-1);
  const [text] = values(...script);
  const inner = text === undefined ? commandAfter(skipped, operands, wrapper, run) : { script: text };
  return inner && { ...inner, cwd };
}

/** Undefined if its subcommand runs no command, as with `docker ps`. */
function operandsBeforeCommand({ after, valued, own = 0 }: WrapperSyntax, args: string[]): number | undefined {
  if (!after) return own;
  const subcommands = after.exec(`${readArguments(args, valued).operands.slice(0, 4).join(' ')} `);
  return subcommands ? own + subcommands[0].split(' ').length - 1 : undefined;
}

function commandAfter(
  skipped: number,
  operands: string[],
  { joins, elsewhere }: WrapperSyntax,
  { program, input }: ProgramRun,
): InnerCommand | undefined {
  const rest = operands.slice(skipped);
  const start = rest.findIndex((word) => !/^\w+=/.test(word));
  if (start < 0) return elsewhere === 'host' ? { script: input } : undefined;
  if (joins) return { script: rest.join(' ') };
  // In `minikube kubectl -- delete`, the dashes are minikube's.
  if (program === 'minikube') return { words: rest.filter((word) => word !== '--') };
  const tool = elsewhere === 'container' && TOOL_IMAGE.exec(operands[skipped - 1] ?? '')?.[1];
  return { words: (tool ? [tool] : []).concat(rest.slice(start)) };
}

function insideGit(args: string[]): InnerCommand | undefined {
  const { subcommand, rest } = readGit(args);
  const [script] = subcommand === 'rebase' ? readArguments(rest, '-x --exec').values('-x', '--exec') : [];
  if (script !== undefined) return { script };
  if (subcommand !== 'submodule' || !rest.includes('foreach')) return undefined;
  return { script: readArguments(rest, '', 1).operands.slice(1).join(' '), cwd: UNKNOWN };
}
