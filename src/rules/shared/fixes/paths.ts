// Paths that hold only in the project's root, or only while its path has no space.

import path from 'node:path';
import type { SyntaxNode, Word } from 'unbash';
import { nodesOf } from '../../../core/shell/syntax.ts';
import type { Edit, Splice } from '../../../core/text/edit.ts';
import { difference, insertion, spliced } from '../../../core/text/splices.ts';
import { execWordsOf, type Snippet, shellCommandOf, snippetsOf } from '../../../hook-source/edit/snippets.ts';
import type { HookFix, HookFixContext } from '../../fix.ts';

export const ROOT = '"$CLAUDE_PROJECT_DIR"';
const HERE = /^(\.|\$\{?PWD\}?|\$\(pwd\))\//;
const HOLDS_PATH = /DIR|ROOT|PATH|FILE|PWD|HERE|BASH_SOURCE|^\$\{?0|rev-parse/i;

export const rooted = (file: string): string => `${ROOT}/${file}`;

export const robustPaths: HookFix = (context) => {
  const kind = context.finding.evidence[0]?.condition?.kind;
  if (kind !== 'subdirectory' && kind !== 'spaced-path') return [];
  const [summary, change] =
    kind === 'subdirectory' ? ['Start its paths with `"$CLAUDE_PROJECT_DIR"`', anchors] : ['Quote its paths', quotes];
  const shell = snippetsOf(context).filter(({ language }) => language === 'shell');
  const editsIn = (snippets: Snippet[]): Edit[] =>
    snippets.flatMap((snippet) => snippet.edit(change(snippet, context)));
  const inCommand = [...editsIn(shell.filter(({ isInline }) => isInline)), ...execAnchors(context)];
  const inScripts = editsIn(shell.filter(({ isInline }) => !isInline));

  const command = kind === 'subdirectory' ? shellCommandOf(context) : undefined;
  const fromRoot = command?.text.includes(`cd ${ROOT}`) ? [] : command?.edit([insertion(0, `cd ${ROOT} && `)]);
  return [
    ...[inCommand, inScripts, [...inCommand, ...inScripts]].map((edits) => ({ summary, edits })),
    { summary: "Run it from the project's root", edits: fromRoot ?? [] },
  ];
};

/** The file of the hook's own that a relative path names. */
function ownFile(written: string, { files, source }: HookFixContext, isInline: boolean): string | undefined {
  const file = path.posix.normalize(written.replace(HERE, ''));
  const isOwn =
    source.files.includes(file) || file === source.script?.path || (isInline && file.startsWith('.claude/'));
  return isOwn && files.stat(file) ? file : undefined;
}

/** The words that the shell hands to a program or stores, as against patterns. */
function plainWords(script: string, ...parents: SyntaxNode['type'][]): Word[] {
  return nodesOf(script, 'Word').flatMap(({ node, ancestors }) =>
    parents.some((type) => type === ancestors.at(-1)?.type) ? node : [],
  );
}

function anchors({ text, isInline }: Pick<Snippet, 'text' | 'isInline'>, context: HookFixContext): Splice[] {
  return plainWords(text, 'Command', 'Redirect', 'Assignment', 'TestUnary').flatMap((word) => {
    const file = ownFile(word.value, context, isInline);
    if (!file) return [];
    const better = /^[\w./-]+$/.test(word.text) ? rooted(file) : `"$CLAUDE_PROJECT_DIR/${file}"`;
    return { start: word.pos, end: word.end, text: better };
  });
}

/** A command in shell form, with the hook's own files named from the project's root. */
export function anchoredCommand(context: HookFixContext): string {
  const { command: text, args } = context.hook;
  return args || /\bcd\b/.test(text) ? text : spliced(text, anchors({ text, isInline: true }, context));
}

function execAnchors(context: HookFixContext): Edit[] {
  return execWordsOf(context).flatMap(({ text, edit }) => {
    const file = ownFile(text, context, true);
    return file ? edit(difference(text, `\${CLAUDE_PROJECT_DIR}/${file}`)) : [];
  });
}

function quotes({ text }: Snippet): Splice[] {
  return plainWords(text, 'Command', 'Redirect').flatMap(({ parts = [] }) =>
    parts.flatMap(({ type, pos, end }) => {
      const isExpansion = type === 'SimpleExpansion' || type === 'ParameterExpansion' || type === 'CommandExpansion';
      const isPath = HOLDS_PATH.test(text.slice(pos, end)) || text[end] === '/';
      return isExpansion && isPath ? [insertion(pos, '"'), insertion(end, '"')] : [];
    }),
  );
}
