import {
  type Assignment,
  type Command,
  forEachChild,
  parse,
  type Redirection,
  type SyntaxNode,
  type Word,
} from 'unbash';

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

/** How far down a syntax tree is followed, which keeps the stack in bounds. */
export const DEEPEST = 200;

/** Every simple command in a script, at any depth, in the order written. Bad syntax gives what can be read. */
export function simpleCommands(script: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  const visit = (node: SyntaxNode, substituted: boolean, depth: number): void => {
    if (node.type === 'Command') commands.push({ ...partsOf(node), offset: node.pos, substituted });
    if (node.type === 'Redirected') {
      const redirects = redirectsOf(node.redirects);
      commands.push({ words: [], written: [], assignments: [], redirects, offset: node.pos, substituted });
    }
    const inner = substituted || node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution';
    if (depth < DEEPEST) forEachChild(node, (child) => visit(child, inner, depth + 1));
  };
  visit(parse(script), false, 0);
  return commands;
}

export type CommandParts = Omit<SimpleCommand, 'offset' | 'substituted'>;
type Expand = (word: Word, isAssigned?: boolean) => string;

const unquote: Expand = ({ value }) => value;

export function partsOf({ name, args, prefix, redirects }: Command, expand = unquote): CommandParts {
  const assigned = ({ value }: Assignment): string =>
    value.type === 'Word' ? expand(value, true) : `(${value.elements.map((word) => expand(word)).join(' ')})`;
  const parts = name ? [name, ...args] : [];
  return {
    words: parts.map((part) => (part.type === 'Word' ? expand(part) : `${part.name}=${assigned(part)}`)),
    written: parts.map(({ text }) => text),
    assignments: prefix.flatMap((part) =>
      part.type === 'Assignment' ? { name: part.name, value: assigned(part) } : [],
    ),
    redirects: redirectsOf(redirects, expand),
  };
}

function redirectsOf(nodes: readonly Redirection[], expand = unquote): SimpleCommand['redirects'] {
  return nodes.flatMap((node) =>
    node.type === 'Redirect' && node.target ? { operator: node.operator, target: expand(node.target) } : [],
  );
}

export interface Placed<Node = SyntaxNode> {
  node: Node;
  /** Outermost first. */
  ancestors: SyntaxNode[];
}

/** The nodes of one type, in the order written. */
export function nodesOf<Type extends SyntaxNode['type']>(
  script: string,
  type: Type,
): Placed<Extract<SyntaxNode, { type: Type }>>[] {
  const found: Placed<Extract<SyntaxNode, { type: Type }>>[] = [];
  const visit = (node: SyntaxNode, ancestors: SyntaxNode[]): void => {
    if (node.type === type) found.push({ node: node as Extract<SyntaxNode, { type: Type }>, ancestors });
    forEachChild(node, (child) => visit(child, [...ancestors, node]));
  };
  visit(parse(script), []);
  return found;
}

export function commandWords({ name, args }: Command): Word[] {
  return [name, ...args].filter((part) => part?.type === 'Word');
}
