import type { SyntaxNode, Word, WordPart } from 'unbash';
import { type CommandParts, partsOf } from '../../../core/shell/syntax.ts';

/** Stands for text that is known only when the command runs. */
const UNKNOWN = '\uE000';
/** Variables that hold nothing harmful, and so may stand inside a longer string. */
const SAFE_VARIABLE =
  /^([?$!#0-9-]|USER|LOGNAME|SHELL|PATH|HOSTNAME|UID|EUID|PPID|RANDOM|SECONDS|LINENO|TMPDIR|OLDPWD)$/;
/** Values that are built from one another could double at every step. */
const MAX_VALUE_LENGTH = 4096;
const DECLARATIONS = ['export', 'local', 'declare', 'readonly', 'typeset'];

/** The text of `$(cat <<'EOF' … EOF)`, the usual way to write a commit message, which runs only `cat`. */
export function heredocLiteral(substitution: string): string | undefined {
  return /^\$\(\s*cat\s*<<-?\s*(['"])(\w+)\1\n(.*)\n[ \t]*\2\s*\)$/s.exec(substitution)?.[3];
}

/** A word as written, but empty if it is such a message with several lines: Claude Code leaves those out of every comparison. */
export function withoutLongMessage(written: string): string {
  return heredocLiteral(written.slice(1, -1))?.includes('\n') ? '""' : written;
}

/** Works out words as far as Claude Code does: from what the command itself sets, and little else. */
export class Variables {
  /** Some word could be anything at all. */
  hasUnknownWord = false;
  /** Some word holds another command's output, or the working directory. */
  hasSubstitution = false;
  private readonly values: Map<string, string>;

  constructor(initial: Record<string, string>) {
    this.values = new Map(Object.entries(initial));
  }

  /** An assigned value may be unknown, and is not split. */
  expand(word: Word, isAssigned = false): string {
    return word.parts?.map((part) => this.expandPart(part, isAssigned, isAssigned)).join('') ?? word.value;
  }

  /** Call this before the node's children are read. */
  enter(node: SyntaxNode): void {
    if (node.type === 'TestUnary') this.expand(node.operand);
    if (node.type !== 'For') return;
    for (const word of node.wordlist ?? []) this.expand(word);
    this.forget(node.name.value);
  }

  /** Call this after them. What is set after `&&` or `||` may or may not be set once the list ends. */
  leave(node: SyntaxNode): void {
    if (node.type !== 'AndOr') return;
    for (const part of node.commands.slice(1)) {
      if (part.type !== 'Command' || part.name) continue;
      for (const { name } of partsOf(part).assignments) this.forget(name);
    }
  }

  /** Takes in what a command sets. */
  learn({ words: [program, ...args], assignments }: CommandParts): void {
    if (program === undefined)
      for (const { name, value } of assignments) this.values.set(name, value.replace(/^~.*/s, UNKNOWN));
    if (program === 'read') for (const name of args) this.forget(name);
    if (program === 'cd') this.forget('PWD');
    for (const word of DECLARATIONS.includes(program ?? '') ? args : []) {
      const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(word) ?? [];
      if (name) this.values.set(name, value);
    }
  }

  private forget(name: string): void {
    this.values.set(name, UNKNOWN);
  }

  private expandPart(part: WordPart, isQuoted: boolean, isAssigned: boolean): string {
    switch (part.type) {
      case 'DoubleQuoted': {
        const text = part.parts.map((child) => this.expandPart(child, true, isAssigned)).join('');
        this.hasUnknownWord ||= !isAssigned && text === UNKNOWN;
        return text;
      }
      case 'CommandExpansion':
        return this.outputOf(part.text, isQuoted);
      case 'SimpleExpansion':
        return this.valueNamed(part.text.slice(1), isQuoted);
      default:
        return 'value' in part ? part.value : part.text;
    }
  }

  private outputOf(substitution: string, isQuoted: boolean): string {
    const literal = heredocLiteral(substitution);
    this.hasUnknownWord ||= !isQuoted;
    this.hasSubstitution ||= literal === undefined;
    return literal?.includes('\n') ? '' : (literal ?? UNKNOWN);
  }

  private valueNamed(name: string, isQuoted: boolean): string {
    const value = this.values.get(name) ?? (SAFE_VARIABLE.test(name) ? UNKNOWN : undefined);
    this.hasSubstitution ||= name === 'PWD';
    this.hasUnknownWord ||= value === undefined || (!isQuoted && /^$|[\s*?[\uE000]/.test(value));
    return value === undefined || value.length > MAX_VALUE_LENGTH ? UNKNOWN : value;
  }
}
