import {
  type Assignment,
  type Command,
  forEachChild,
  parse,
  type Redirection,
  type SyntaxNode,
  type Word,
} from 'unbash';

export interface CommandParts {
  /** The program and its arguments with quotes removed. Expansions stay as written, such as `$HOME/x`. */
  words: string[];
  /** The same words as they are written. */
  written: string[];
  /** Those before the program, or all there is to a command with no words. */
  assignments: { name: string; value: string }[];
  redirects: { operator: string; target: string }[];
}

/** How far down a syntax tree is followed, which keeps the stack in bounds. */
export const MAX_DEPTH = 200;

/** The words of every simple command in a script, at any depth, in the order written. */
export function commandsIn(script: string): string[][] {
  return nodesOf(script, 'Command').map(({ node }) => partsOf(node).words);
}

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

function redirectsOf(nodes: readonly Redirection[], expand = unquote): CommandParts['redirects'] {
  return nodes.flatMap((node) =>
    node.type === 'Redirect' && node.target ? { operator: node.operator, target: expand(node.target) } : [],
  );
}

export interface NodeInTree<Node = SyntaxNode> {
  node: Node;
  /** Outermost first. */
  ancestors: SyntaxNode[];
}

/** The nodes of one type, in the order written. Bad syntax gives what can be read. */
export function nodesOf<Type extends SyntaxNode['type']>(
  script: string,
  type: Type,
): NodeInTree<Extract<SyntaxNode, { type: Type }>>[] {
  const found: NodeInTree<Extract<SyntaxNode, { type: Type }>>[] = [];
  const visit = (node: SyntaxNode, ancestors: SyntaxNode[]): void => {
    if (node.type === type) found.push({ node: node as Extract<SyntaxNode, { type: Type }>, ancestors });
    if (ancestors.length >= MAX_DEPTH) return;
    const trail = [...ancestors, node];
    forEachChild(node, (child) => visit(child, trail));
  };
  visit(parse(script), []);
  return found;
}

export function commandWords({ name, args }: Command): Word[] {
  return [name, ...args].filter((part) => part?.type === 'Word');
}
