// Rewrites shell code so that the sandbox's bash does with it what the bash 3.2 of a Mac does with the original.
import { posix } from 'node:path';
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { shellWord } from '../../../core/shell/quote.ts';
import { commandWords, MAX_DEPTH } from '../../../core/shell/syntax.ts';
import type { Splice } from '../../../core/text/edit.ts';
import { spliced } from '../../../core/text/splices.ts';
import { rewriteBuiltin } from './builtins.ts';
import { rewriteExpansion } from './expansions.ts';
import { rewritePaths } from './paths.ts';
import { replacing, type Site } from './site.ts';
import { rewriteSyntax } from './syntax.ts';
import { SHIMS } from './system.ts';

const REWRITES = [rewriteSyntax, rewriteExpansion, rewriteBuiltin, rewritePaths, rewriteEmbedded];
const LITERAL_PARTS = ['Literal', 'SingleQuoted', 'AnsiCQuoted'];

/** Every line keeps its number. `file` is for the differences that a run records. */
export function forMacBash(text: string, file = ''): string {
  const script = parse(text);
  const splices: Splice[] = [];
  const visit = (node: SyntaxNode, ancestors: SyntaxNode[]): void => {
    // The positions below such a script are not those of `text`.
    if (ancestors.length >= MAX_DEPTH || (node.type === 'Script' && node.source !== undefined)) return;
    if (splices.some(({ start, end }) => start <= node.pos && node.end <= end && start < end)) return;
    splices.push(...REWRITES.flatMap((rewrite) => rewrite({ node, ancestors, text, file })));
    const trail = [...ancestors, node];
    forEachChild(node, (child) => visit(child, trail));
  };
  if (!script.errors?.length) visit(script, []);
  // The real variable is read-only.
  return spliced(text, splices)
    .replaceAll('BASH_VERSINFO', 'APPLE_VERSINFO')
    .replace(/^#! ?(\/usr)?\/bin\/sh(?=[ \n])/, `#!${SHIMS}/sh`);
}

/** The same for a program and its arguments. */
export function macArgv([program = '', ...args]: string[]): string[] {
  const shell = /^(?:(?:\/usr)?\/bin\/)?(sh|bash)$/.exec(program)?.[1];
  if (!shell) return [program, ...args];
  return [`${SHIMS}/${shell}`, ...args.map((arg, index) => (takesCode(args[index - 1]) ? forMacBash(arg) : arg))];
}

function takesCode(option = ''): boolean {
  return /^-[a-z]*c$/.test(option);
}

/** Code that is written out in full for `bash -c` or `eval`. */
function rewriteEmbedded({ node }: Site): Splice[] {
  const words = node.type === 'Command' ? commandWords(node) : [];
  const shell = words.findIndex(({ value }) => ['sh', 'bash'].includes(posix.basename(value)));
  const isEval = words[0]?.text === 'eval' && words.length === 2;
  const code = isEval ? words[1] : words.find((_, at) => shell >= 0 && at > shell && takesCode(words[at - 1]?.text));
  const parts = code?.parts?.flatMap((part) => (part.type === 'DoubleQuoted' ? part.parts : part)) ?? [];
  if (!code || parts.length === 0 || !parts.every(({ type }) => LITERAL_PARTS.includes(type))) return [];
  // Shell code that is only an argument, as in `echo sh -c CODE`, is text.
  if (!isEval && shell > 0 && !['exec', 'env', 'command'].includes(posix.basename(words[0]?.value ?? ''))) return [];
  const rewritten = forMacBash(code.value);
  return rewritten === code.value ? [] : [replacing(code, shellWord(rewritten))];
}
