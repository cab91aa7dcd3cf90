import { depthChange } from '../brackets.ts';
import { expandHome } from '../paths.ts';
import type { Shell } from '../shell.ts';
import { STEP } from '../trace.ts';
import { mark, UNKNOWN } from '../unknown.ts';

const STRING_OR_COMMENT =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|(?<!\S)(?:#|\/\/ ).*/g;
const CALL = /\b([A-Za-z_]\w{0,40})(?:\s?\(| (?=§|ENV|Dir|File))/g;
const BINDING = /\b([A-Za-z_]\w{0,40})(?: ?= ?(?!=)([^;\n]{1,200})| (?:in|of) ([[(]§[^\])]{1,200}))/g;
const PATH_PIECE =
  /(?:environ|env|ENV|getenv)(?:\.get)?[.[({]{1,2}(§\d+|[A-Z_]+)|§\d+|\b(?:home|homedir|cwd|getcwd|pwd|parent)\b|\b(?:tmpdir|gettempdir|mkdtemp\w*)\b|(?<![.\w§])[A-Za-z_]\w*\b(?![.(§])/g;
const INTERPOLATED_HOME = /^(\$HOME|\$ENV\{HOME\}|[$#]?\{[^}]{0,40}(HOME|home)[^}]{0,10}\})/;
const PERL_MODE = /^[<>]{1,2} ?/;
const VARIABLE =
  /\b(?:environ|process\.env|Deno\.env|Bun\.env|ENV|getenv)\b(?:\.get|\.fetch)?(?:[.[({]['"]?(§\d+|\w+))?/g;
const MAX_CALL_LENGTH = 400;
const MAX_PIECES = 8;

export interface CodeCall {
  name: string;
  /** What it is called on: `Path('.env')` in `Path('.env').read_text()`. */
  receiver: string;
  args: string[];
}

/**
 * Inline Python, JavaScript, Ruby, Perl or PHP. It is not parsed. Its strings are set aside, as `§0`, `§1` and so on,
 * so that text which only mentions a call is not taken for one, and calls are then found by their shape.
 */
export class Snippet {
  readonly skeleton: string;
  private readonly strings: string[] = [];
  /** The expressions that each name may stand for: one that it is given, or those of a list that it runs through. */
  private readonly bindings = new Map<string, string[]>();

  constructor(
    code: string,
    private readonly shell: Shell,
  ) {
    this.skeleton = code.replaceAll('§', '').replace(STRING_OR_COMMENT, (text) => {
      if (/^[#/]/.test(text)) return '';
      const quote = /^("""|''')/.test(text) ? 3 : 1;
      return `§${this.strings.push(text.slice(quote, -quote)) - 1}`;
    });
    for (const [, name = '', value, list = ''] of this.skeleton.matchAll(BINDING)) {
      this.bindings.set(name, value ? [value] : list.split(','));
    }
  }

  *calls(): Iterable<CodeCall> {
    for (const { 0: opening, 1: name = '', index } of this.skeleton.matchAll(CALL)) {
      yield { name, receiver: this.receiverBefore(index), args: this.argumentsAt(index + opening.length) };
    }
  }

  meaningsOf(expression: string): string[] {
    return this.bindings.get(expression.trim()) ?? [expression];
  }

  stringsIn(expression = ''): string[] {
    const tokens = this.meaningsOf(expression).join().match(/§\d+/g) ?? [];
    return tokens.map((token) => this.text(token));
  }

  /** The path that an expression builds, read as its pieces joined in order. */
  pathOf(expression: string, depth = 0): string {
    // `require('os').homedir()` names a module, not a folder.
    const pieces = [...expression.replace(/\b(require|__import__)\(§\d+\)/g, '').matchAll(PATH_PIECE)];
    const known = pieces
      .slice(0, MAX_PIECES)
      .map(([piece, variable]) =>
        variable ? (this.shell.get(this.text(variable)) ?? UNKNOWN) : this.pathPiece(piece, depth),
      );
    return known.join('/') || UNKNOWN;
  }

  /** Marks for the variables whose values an expression holds. Asking whether one is set shows no value. */
  variablesIn(expression: string): string {
    const code = this.meaningsOf(expression).join();
    const interpolated = this.stringsIn(code).flatMap((text) => text.match(/\{[^{}]{1,200}\}/g) ?? []);
    return [code, ...interpolated]
      .filter((each) => !/\b(bool|Boolean|len|keys|length|sorted|list|in|is)\b|!|\?(?!\?)|==/.test(each))
      .flatMap((each) => [...each.matchAll(VARIABLE)])
      .map(([, name = 'items']) =>
        /^(items|copy|to_h|toObject)$/.test(name) ? mark('environment', '') : mark('variable', this.text(name)),
      )
      .join('');
  }

  private pathPiece(piece: string, depth: number): string {
    const { home, cwd } = this.shell;
    if (piece.startsWith('§'))
      return expandHome(this.text(piece).replace(PERL_MODE, '').replace(INTERPOLATED_HOME, '~'), home);
    const [value] = this.bindings.get(piece) ?? [];
    if (value !== undefined && depth < 2) return this.pathOf(value, depth + 1);
    if (/^home(dir)?$/.test(piece)) return home;
    if (/^(cwd|getcwd|pwd)$/.test(piece)) return cwd;
    return piece === 'parent' ? '..' : UNKNOWN;
  }

  private text(token: string): string {
    const text = token.startsWith('§') ? (this.strings[Number(token.slice(1))] ?? '') : token;
    this.shell.trace.spend(STEP / 10 + text.length);
    return text;
  }

  /** Up to the closing bracket or, for a call without brackets, the end of the statement. */
  private argumentsAt(start: number): string[] {
    const args = [''];
    let depth = 0;
    for (const letter of this.skeleton.slice(start, start + MAX_CALL_LENGTH)) {
      depth += depthChange(letter, '([{', ')]}');
      if (depth < 0 || letter === ';' || (letter === '\n' && this.skeleton[start - 1] !== '(')) break;
      if (letter === ',' && depth === 0) args.push('');
      else args[args.length - 1] += letter;
    }
    return args;
  }

  private receiverBefore(method: number): string {
    if (this.skeleton[method - 1] !== '.') return '';
    let start = method - 1;
    for (let depth = 0; start > Math.max(0, method - MAX_CALL_LENGTH); start--) {
      const letter = this.skeleton.charAt(start - 1);
      depth -= depthChange(letter, '(', ')');
      if (depth < 0 || (depth === 0 && /[\s;=,]/.test(letter))) break;
    }
    return this.skeleton.slice(start, method - 1);
  }
}
