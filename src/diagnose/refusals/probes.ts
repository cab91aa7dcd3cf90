// Changes to a hook's code that make a trace show what the interpreter would not.
import { nodesOf } from '../../core/shell/syntax.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion, replacements } from '../../core/text/splices.ts';
import { skeletonOf } from '../../hook-source/edit/skeleton.ts';
import type { Snippet } from '../../hook-source/edit/snippets.ts';

const PLAIN_SHEBANG = /^#!.*\b(?:da)?sh\b/g;
const MEMBER = String.raw`[\w$]+(?:\??\.[\w$]+|\[[\w$.+ -]*\])*`;
const COMPARED = new RegExp(String.raw`(?:(?<![\w$.?\])]|typeof )(${MEMBER})\s*)?[=!]==?\s*("+)|\bcase\s+("+)`, 'g');
const SWITCH = new RegExp(String.raw`\bswitch\s*\((${MEMBER})?`, 'g');

export function comparisonProbes(snippet: Snippet): Splice[] {
  if (snippet.language === 'javascript') return equalityProbes(snippet);
  if (snippet.language !== 'shell') return [];
  return [...replacements(snippet.text, PLAIN_SHEBANG, '#!/bin/bash'), ...caseProbes(snippet)];
}

/** Bash logs a `case` without expanding it, and logs none of its patterns. */
function caseProbes({ text }: Snippet): Splice[] {
  return nodesOf(text, 'Case').flatMap(({ node: { pos, end, word, items } }) => {
    const labels = items.map(({ pattern }) => pattern.filter((label) => !/[\n`]|\$\(/.test(label.text)));
    if (!text.startsWith('case', pos)) return [];
    const logged = labels.map((words) => {
      const assignments = words.map((label, index) => `hookproof_${index}=${label.text} `).join('');
      const lines = text.slice(pos, words[0]?.pos ?? pos).split('\n').length - 1;
      const values = words.map((_, index) => ` "$hookproof_${index}"`).join('');
      return assignments && `${assignments}; : hookproof_case ${lines} "$hookproof_subject"${values}; `;
    });
    return [
      { start: pos, end: word.pos, text: '{ hookproof_subject=' },
      insertion(word.end, `; ${logged.join('')}case $hookproof_subject`),
      insertion(end, '; }'),
    ];
  });
}

/** No function is called for `===`, so its string is passed through one. */
function equalityProbes(snippet: Snippet): Splice[] {
  const code = skeletonOf(snippet);
  const switches = [...code.matchAll(SWITCH)];
  return [...code.matchAll(COMPARED)].flatMap(({ 0: { length }, 1: operand, 2: literal, 3: label, index }) => {
    const subject = label ? switches.findLast((each) => each.index < index)?.[1] : operand;
    const end = index + length;
    const start = end - (literal ?? label ?? '').length;
    const text = snippet.text.slice(start, end);
    if (text.includes('\n') || !/^["']/.test(text)) return [];
    return [insertion(start, `(globalThis.hookproof_equal?.(${subject}, ${text}), `), insertion(end, ')')];
  });
}
