import { type Command, forEachChild, parse, type SyntaxNode, type Word } from 'unbash';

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

export function wordsOf({ name, args }: Command): Word[] {
  return [name, ...args].filter((part) => part?.type === 'Word');
}
