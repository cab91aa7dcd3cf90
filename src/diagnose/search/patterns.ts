// Every kind of comparison, as the source of a JavaScript regular expression.
import { escapeRegExp } from '../../core/text/patterns.ts';

const POSIX_CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  blank: ' \\t',
  digit: '0-9',
  lower: 'a-z',
  punct: '!-/:-@[-`{-~',
  space: ' \\s',
  upper: 'A-Z',
  xdigit: '0-9a-fA-F',
};
const BRACKETS = String.raw`\[\^?\]?(?:\[:\w+:\]|[^\]])*\]`;

/** It needs the flag `s`. */
export function fromGlob(glob: string): string {
  const parts = new RegExp(String.raw`\\.|${BRACKETS}|[@?*+]\([^()]*\)|\*+|.`, 'gs');
  const source = glob.replace(parts, (part) => {
    if (/^.\(/.test(part) && !/^[[\\]/.test(part)) {
      const choices = part.slice(2, -1).split('|');
      return `(?:${choices.map((choice) => fromGlob(choice).slice(1, -1)).join('|')})${part[0]?.replace('@', '')}`;
    }
    if (/^\[./s.test(part)) return fromExtended(part.replace(/^\[!/, '[^'));
    if (part.startsWith('*')) return '.*';
    return part === '?' ? '.' : escapeRegExp(part.slice(-1));
  });
  return `^${source}$`;
}

/** POSIX's extended syntax, in which a backslash between brackets is just that. */
export function fromExtended(pattern: string): string {
  return pattern.replace(new RegExp(String.raw`\\.|${BRACKETS}`, 'g'), (part) => {
    if (part.startsWith('\\')) return /[<>]/.test(part) ? '\\b' : part;
    const escaped = part.replaceAll('\\', '\\\\').replace(/^(\[\^?)\]/, '$1\\]');
    return withClasses(escaped);
  });
}

export function fromBasic(pattern: string): string {
  const swapped = pattern.replace(new RegExp(String.raw`\\.|${BRACKETS}|[(){}|+?]`, 'g'), (part) => {
    if (part.length === 1) return `\\${part}`;
    return /^\\[(){}|+?]$/.test(part) ? part.slice(1) : part;
  });
  return fromExtended(swapped);
}

/** Also Python's. Flags that are set inside it are left to the caller. */
export function fromPerl(pattern: string, flags = ''): string {
  const isVerbose = flags.includes('x') || /^\(\?\w*x/.test(pattern);
  const compact = isVerbose ? pattern.replace(/(\\.|\[(?:\\.|[^\]])*\])|\s+|#.*/g, '$1') : pattern;
  const escapes: Record<string, string> = { A: '^', Z: '$', z: '$', K: '', h: '[ \\t]' };
  return withClasses(compact)
    .replace(/\\x\{(\w{4})\}/g, '\\u$1')
    .replace(/\\(.)/g, (part, letter: string) => escapes[letter] ?? part)
    .replace(/\(\?[aimsx]+\)/g, '')
    .replace(/\(\?(?:P<\w+>|[aimsx]+:|>)/g, '(');
}

function withClasses(pattern: string): string {
  return pattern.replace(/\[:(\w+):\]/g, (_, name: string) => POSIX_CLASSES[name] ?? '!-~');
}
