// Splits a PowerShell command into the commands that it runs, at any depth. Claude Code asks PowerShell's own parser.

export interface PowerShellWord {
  /** With its quotes removed. */
  value: string;
  written: string;
}

export interface PowerShellReading {
  /** The words of each command, from its name on. */
  commands: PowerShellWord[][];
  /** The files that output is redirected to. */
  redirects: PowerShellWord[];
  /** It has a block, a subexpression, a variable or an assignment. */
  opaque: boolean;
  /** PowerShell could not parse it. */
  broken: boolean;
}

const MAX_DEPTH = 50;
const CLOSING: Record<string, string> = { '(': ')', '{': '}' };
const GAP = /(?:[^\S\n]|`\r?\n|<#[\s\S]*?#>|#.*)+/y;
const SEPARATOR = /&&|\|\||[;|\n]/y;
const MERGED_STREAMS = /[\d*]>&\d/y;
const REDIRECTION = /[\d*]?>>?/y;
const HERE_STRING = /@(['"])\r?\n([\s\S]*?)\r?\n\1@/y;
const SINGLE_QUOTED = /'((?:[^']|'')*)'/y;
const KEYWORD = /^(if|elseif|else|for|foreach|while|do|until|switch|try|catch|finally|function|param)([({]|$)/i;
const EXPRESSION = /^([$'"@[({!-]|\d+(\.\.|$))/;

export function readPowerShell(text: string): PowerShellReading {
  const reader = new Reader(text);
  reader.statements(undefined, 0);
  return reader.reading;
}

class Reader {
  readonly reading: PowerShellReading = { commands: [], redirects: [], opaque: false, broken: false };
  private at = 0;

  constructor(private readonly text: string) {}

  statements(closing: string | undefined, depth: number): void {
    let words: PowerShellWord[] = [];
    if (depth > MAX_DEPTH) this.giveUp();
    for (this.take(GAP); this.at < this.text.length && this.next !== closing; this.take(GAP)) {
      if (this.take(SEPARATOR) || (words.length > 0 && words.at(-1)?.written !== '=' && this.take(/&/y))) {
        this.add(words);
        words = [];
      } else if (!this.redirection(depth)) {
        words.push(this.word(depth));
      }
    }
    this.add(words);
    if (closing !== undefined && !this.take(/./y)) this.giveUp();
  }

  private get next(): string {
    return this.text.charAt(this.at);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private giveUp(): void {
    this.reading.broken = true;
    this.at = this.text.length;
  }

  private add(words: PowerShellWord[]): void {
    const isAssignment = /^[+-]?=$/.test(words[1]?.written ?? '');
    const [first, ...rest] = isAssignment ? words.slice(2) : words;
    this.reading.opaque ||= isAssignment;
    if (!first || KEYWORD.test(first.written) || EXPRESSION.test(first.written)) return;
    const command = /^[&.]$/.test(first.written) ? rest : [first, ...rest];
    if (command.length > 0) this.reading.commands.push(command);
  }

  private redirection(depth: number): boolean {
    if (this.take(MERGED_STREAMS)) return true;
    if (!this.take(REDIRECTION)) return false;
    this.take(GAP);
    this.reading.redirects.push(this.word(depth));
    return true;
  }

  private word(depth: number): PowerShellWord {
    if (this.take(/&/y)) return { value: '&', written: '&' };
    const start = this.at;
    let value = '';
    while (/[^\s;|&)}]/.test(this.next)) value += this.piece(depth);
    // Only a bracket that closes nothing can stand here.
    if (this.at === start) this.giveUp();
    return { value, written: this.text.slice(start, this.at) };
  }

  private piece(depth: number): string {
    const literal = this.take(HERE_STRING)?.[2] ?? this.take(SINGLE_QUOTED)?.[1]?.replaceAll("''", "'");
    if (literal !== undefined) return literal;
    if (this.take(/"/y)) return this.doubleQuoted(depth);
    if (this.next === "'") this.giveUp();
    return this.next in CLOSING ? this.group(depth) : this.character();
  }

  private doubleQuoted(depth: number): string {
    let value = '';
    while (this.at < this.text.length) {
      if (this.take(/""/y)) value += '"';
      else if (this.take(/"/y)) return value;
      else value += this.take(/\$(?=\()/y) ? `$${this.group(depth)}` : this.character();
    }
    this.giveUp();
    return value;
  }

  private group(depth: number): string {
    const start = this.at++;
    this.reading.opaque = true;
    this.statements(CLOSING[this.text.charAt(start)], depth + 1);
    return this.text.slice(start, this.at);
  }

  private character(): string {
    this.reading.opaque ||= this.next === '$';
    return this.take(/`?(.)/sy)?.[1] ?? '';
  }
}
