import type { Word, WordPart } from 'unbash';
import type { CommandParts } from '../../../core/shell/syntax.ts';

/** Stands for text that is known only when the command runs. */
const UNKNOWN = '\uE000';
/** Variables that hold nothing harmful, and so may stand inside a longer string. */
const TAME = /^([?$!#0-9-]|USER|LOGNAME|SHELL|PATH|HOSTNAME|UID|EUID|PPID|RANDOM|SECONDS|LINENO|TMPDIR|OLDPWD)$/;
const DECLARATIONS = ['export', 'local', 'declare', 'readonly', 'typeset'];

/** The text of `$(cat <<'EOF' … EOF)`, the usual way to write a commit message, which runs nothing of note. */
export function heredocLiteral(substitution: string): string | undefined {
  return /^\$\(\s*cat\s*<<-?\s*(['"])(\w+)\1\n(.*)\n[ \t]*\2\s*\)$/s.exec(substitution)?.[3];
}

/** A word as written, less such a message if it has several lines: Claude Code leaves those out of every comparison. */
export function withoutLongMessage(written: string): string {
  return heredocLiteral(written.slice(1, -1))?.includes('\n') ? '""' : written;
}

/** Works out words as far as Claude Code does: from what the command itself sets, and little else. */
export class Variables {
  /** Some word could be anything at all. */
  gaveUp = false;
  /** Some word holds another command's output, or the working directory. */
  substituted = false;
  private readonly values = new Map<string, string>();

  constructor(private readonly given: Record<string, string>) {}

  /** An assigned value may be unknown, and is not split. */
  expand(word: Word, isAssigned = false): string {
    return word.parts?.map((part) => this.expandPart(part, isAssigned, isAssigned)).join('') ?? word.value;
  }

  forget(name: string): void {
    this.values.set(name, UNKNOWN);
  }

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

  private expandPart(part: WordPart, isQuoted: boolean, isAssigned: boolean): string {
    if (part.type === 'DoubleQuoted') {
      const text = part.parts.map((child) => this.expandPart(child, true, isAssigned)).join('');
      this.gaveUp ||= !isAssigned && text === UNKNOWN;
      return text;
    }
    if (part.type === 'CommandExpansion') {
      const literal = heredocLiteral(part.text);
      this.gaveUp ||= !isQuoted;
      this.substituted ||= literal === undefined;
      return literal === undefined ? UNKNOWN : literal.includes('\n') ? '' : literal;
    }
    if (part.type !== 'SimpleExpansion') return 'value' in part ? part.value : part.text;
    const name = part.text.slice(1);
    this.substituted ||= name === 'PWD';
    const given = Object.hasOwn(this.given, name) ? this.given[name] : undefined;
    const value = this.values.get(name) ?? given ?? (TAME.test(name) ? UNKNOWN : undefined);
    this.gaveUp ||= value === undefined || (!isQuoted && /^$|[\s*?[\uE000]/.test(value));
    // Values that are built from one another could double at every step.
    return value === undefined || value.length > 4096 ? UNKNOWN : value;
  }
}
