// Just enough reading of Python, JavaScript, Ruby and Perl to find a call and its end.

import type { Splice } from '../../core/text/edit.ts';
import { insertion, newlineOf } from '../../core/text/splices.ts';
import type { Snippet } from './snippets.ts';

const STRING = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
const REGEX = String.raw`(?<=[(,=:!&|~\[]\s{0,4}|\b(?:if|when|unless|return) |^[ \t]{0,40})/(?![*/])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/`;
const BRACED = String.raw`(?:\b(?:m|qr|q[qw]?)|%[rqQw])\{(?:[^{}\\]|\\[^]|\{[^{}]*\})*\}`;
const LITERAL = {
  python: new RegExp(`"""[^]*?"""|'''[^]*?'''|${STRING}|#.*`, 'g'),
  javascript: new RegExp(String.raw`${STRING}|\x60(?:[^\x60\\]|\\[^])*\x60|//.*|/\*[^]*?\*/|${REGEX}`, 'gm'),
  other: new RegExp(String.raw`${STRING}|(?<!\S)#.*|${REGEX}|${BRACED}`, 'gm'),
};

/** The code with each string turned into quotes, and each comment into spaces. Offsets stay. */
export function skeletonOf(snippet: Snippet): string {
  return snippet.text.replace(literalOf(snippet), (found) =>
    (/^(#|\/[/*])/.test(found) ? ' ' : '"').repeat(found.length),
  );
}

/** Its strings, patterns and comments. */
export function literalsIn(snippet: Snippet): RegExpExecArray[] {
  return [...snippet.text.matchAll(literalOf(snippet))];
}

function literalOf({ language }: Snippet): RegExp {
  return language === 'python' || language === 'javascript' ? LITERAL[language] : LITERAL.other;
}

/** Where the bracket that is open at `from` closes or, sooner, where `stop` matches outside all other brackets. */
export function endOfGroup(skeleton: string, from: number, stop?: RegExp): number {
  let depth = 0;
  for (let at = from; at < skeleton.length; at++) {
    if (depth === 0 && stop?.test(skeleton.slice(at, at + 10))) return at;
    if ('([{'.includes(skeleton.charAt(at))) depth++;
    else if (')]}'.includes(skeleton.charAt(at)) && --depth < 0) return at;
  }
  return skeleton.length;
}

/** What a Python source needs in order to name `sys`. */
export function importOfSys(snippet: Snippet): Splice[] {
  const skeleton = skeletonOf(snippet);
  if (/(^|;) *import +([\w.]+ *, *)*sys\b(?! +as)/m.test(skeleton)) return [];
  const first = /^(import |from (?!__future__))/m.exec(skeleton) ?? /^(?!from __future__)\w/m.exec(skeleton);
  return [insertion(first?.index ?? 0, `import sys${snippet.text.includes('\n') ? newlineOf(snippet.text) : '; '}`)];
}

/** Whether a stretch of code holds, word for word, some of what a run printed. */
export function prints(code: string, output: string): boolean {
  const pieces = code.split(/["'`{}%\n]|#?\$\w*|\\[nte]/).map((piece) => piece.trim());
  return pieces.some((piece) => piece.length >= 5 && output.includes(piece));
}
