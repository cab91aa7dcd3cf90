import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from 'unbash';
import { memoised } from './memo.ts';

export interface SimpleCommand {
  /** The program and its arguments with quotes removed. Expansions stay as written, such as `$HOME/x`. */
  words: string[];
  /** The same words as they are written. */
  written: string[];
  /** Those before the program, or all there is to a command with no words. */
  assignments: { name: string; value: string }[];
  redirects: { operator: string; target: string }[];
  /** Where it starts in the script. */
  offset: number;
  /** It stands inside `$( )`, backticks or `<( )`. */
  substituted: boolean;
}

export interface ShellScript {
  commands: SimpleCommand[];
  /** The types of all nodes in its syntax tree, and `Error` if it does not parse. */
  constructs: Set<SyntaxNode['type'] | 'Error'>;
}

/** Every simple command in a script, at any depth, in the order written. Bad syntax gives what can be read. */
export function simpleCommands(script: string): SimpleCommand[] {
  return readShell(script).commands;
}

export const readShell = memoised(16, (script): ShellScript => {
  const result: ShellScript = { commands: [], constructs: new Set() };
  const visit = (node: SyntaxNode, substituted: boolean): void => {
    result.constructs.add(node.type);
    if (node.type === 'Script' && node.errors?.length) result.constructs.add('Error');
    if (node.type === 'Command') result.commands.push(simpleCommand(node, substituted));
    if (node.type === 'Redirected') {
      const redirects = node.redirects.flatMap(redirectOf);
      result.commands.push({ words: [], written: [], assignments: [], redirects, offset: node.pos, substituted });
    }
    const inner = substituted || node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution';
    forEachChild(node, (child) => visit(child, inner));
  };
  visit(parse(script), false);
  return result;
});

function simpleCommand({ name, args, prefix, redirects, pos }: Command, substituted: boolean): SimpleCommand {
  const parts = name ? [name, ...args] : [];
  return {
    words: parts.map((part) => (part.type === 'Word' ? part.value : `${part.name}=${assigned(part.value)}`)),
    written: parts.map(({ text }) => text),
    assignments: prefix.flatMap((part) =>
      part.type === 'Assignment' ? { name: part.name, value: assigned(part.value) } : [],
    ),
    redirects: redirects.flatMap(redirectOf),
    offset: pos,
    substituted,
  };
}

function assigned(value: Word | { type: 'ArrayValue'; elements: readonly Word[] }): string {
  return value.type === 'Word' ? value.value : `(${value.elements.map((element) => element.value).join(' ')})`;
}

function redirectOf(node: Redirection): SimpleCommand['redirects'] {
  return node.type === 'Redirect' && node.target ? [{ operator: node.operator, target: node.target.value }] : [];
}
