// What the parts of the rewrite share: a place in a script, and the shell code that records a difference there.
import type { SyntaxNode } from 'unbash';
import type { Splice } from '../../../core/text/edit.ts';
import { MACOS } from './system.ts';

export interface Site<Node = SyntaxNode> {
  node: Node;
  /** Outermost first. */
  ancestors: SyntaxNode[];
  /** The whole script. */
  text: string;
  /** From the project. Empty for code that is in no file. */
  file: string;
}

export interface Failure {
  /** As the report names it. */
  construct: string;
  /** Completes a sentence that starts with the construct. */
  why?: string;
  status?: number;
  /** What bash 3.2 prints. */
  message?: string;
}

const NOT_IN_BASH_3 = 'is not in bash 3.2';

/** A command that records the difference, prints its message, ignores further arguments and exits with its status. */
export function failing(site: Site, { construct, why = NOT_IN_BASH_3, status = 0, message = '' }: Failure): string {
  return helper('differs', site, String(status), construct, why, message);
}

/** Calls one of the model's programs, and tells it the place. */
export function helper(name: string, { node, text, file }: Site, ...args: string[]): string {
  const line = text.slice(0, node.pos).split('\n').length;
  return [`${MACOS}/${name}`, ...[file, String(line), ...args].map(encoded)].join(' ');
}

/** A word that means the same in every kind of quotes, and is never empty. */
function encoded(text: string): string {
  const bytes = [...Buffer.from(text)].map((byte) => {
    const character = String.fromCharCode(byte);
    return /[\w./-]/.test(character) ? character : `%${byte.toString(16).padStart(2, '0')}`;
  });
  return `:${bytes.join('')}`;
}

export function replacing({ pos, end }: { pos: number; end: number }, text: string): Splice {
  return { start: pos, end, text };
}
