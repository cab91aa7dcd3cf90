// Reads the shell commands among a guard's calls, as far as is needed to change them safely.

import { parse } from 'unbash';
import type { Call } from '../../core/call.ts';
import { nodesOf, partsOf } from '../../core/shell/syntax.ts';
import { programIndex } from '../../core/shell/wrappers.ts';

export interface ShellCall {
  call: Call;
  text: string;
  /** Each of its commands from the program on, with no wrapper such as `sudo`. */
  commands: string[][];
  /** Its words as written, if it is one command with no assignment or redirection. */
  written?: string[];
  /** Whether `&& more` can follow it. That is not so after a comment, a here-document or `&`. */
  canContinue: boolean;
}

/** Leaves out a command with bad syntax, since nothing can be said of a change to it. */
export function shellCallsIn(calls: Call[]): ShellCall[] {
  return calls.flatMap((call) => {
    if (call.tool !== 'Bash' || typeof call.input.command !== 'string') return [];
    const text = call.input.command.trim();
    const parts = nodesOf(text, 'Command').map(({ node }) => partsOf(node));
    if (parts.length === 0 || parse(text).errors?.length) return [];
    const written = parts[0]?.written;
    return {
      call,
      text,
      commands: parts.map(({ words }) => words.slice(programIndex(words))),
      written: written?.join(' ') === text ? written : undefined,
      canContinue: !/\n|<<|(^|[\s;&|)])#|[;&\\]$/.test(text),
    };
  });
}

export function withCommand(call: Call, command: string): Call {
  return { ...call, input: { ...call.input, command } };
}
