// `a || b`, where both start a hook's program. A block by `a` is a failure to the shell, so it starts `b`.

import type { SyntaxNode } from 'unbash';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import { programIndex } from '../../core/shell/wrappers.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion } from '../../core/text/splices.ts';
import { isScriptName, languageRunBy } from '../languages.ts';

export const UNLESS_BLOCKED = '[ $? -eq 2 ] && exit 2';

export interface Fallback {
  start: number;
  /** What runs when the command before it fails. */
  text: string;
  /** Make it run after any failure but a block. */
  splices: Splice[];
}

/** Programs that start a script, and whose names do not tell its language. */
const LAUNCHER = /^(py|npx|bunx|uvx|pnpm|yarn|poetry|pipenv|\$.*)$/;

export function fallbacksIn(script: string): Fallback[] {
  return nodesOf(script, 'AndOr').flatMap(({ node: { commands, operators } }) => {
    const starts = commands.map((command) => startsProgram(script, command));
    const first = starts.indexOf(true);
    const later = commands.filter((_, index) => index > first && operators[index - 1] === '||');
    // With no second program, it is an ending such as `|| true`.
    if (first < 0 || !later.some((command) => startsProgram(script, command))) return [];
    return later
      .map(({ pos, end }) => ({ pos, end, text: script.slice(pos, end) }))
      .filter(({ text }) => !/^exit 2$|\$\?/.test(text))
      .map(({ pos, end, text }) => ({
        start: pos,
        text,
        splices: [insertion(pos, `{ ${UNLESS_BLOCKED}; `), insertion(end, '; }')],
      }));
  });
}

function startsProgram(script: string, { pos, end }: SyntaxNode): boolean {
  return nodesOf(script.slice(pos, end), 'Command').some(({ node, ancestors }) => {
    const words = commandWords(node).map(({ value }) => value);
    const [program = '', ...args] = words.slice(programIndex(words));
    const isProbe = args.some((word) => /^(--version|-V)$/.test(word));
    if (isProbe || ancestors.some(({ type }) => type === 'CommandExpansion')) return false;
    return (
      languageRunBy([program]) !== undefined ||
      isScriptName(program) ||
      LAUNCHER.test(program) ||
      program.includes('hooks/')
    );
  });
}
