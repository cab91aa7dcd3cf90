// An exit 2 that is lost on its way out of the hook.

import { nodesOf } from '../../../core/shell/syntax.ts';
import type { Splice } from '../../../core/text/edit.ts';
import { insertion, replacements } from '../../../core/text/splices.ts';
import { fallbacksIn } from '../../../hook-source/edit/fallbacks.ts';
import { skeletonOf } from '../../../hook-source/edit/skeleton.ts';
import { type Snippet, snippetsOf } from '../../../hook-source/edit/snippets.ts';
import { SCRIPT_EXTENSION } from '../../../hook-source/languages.ts';
import type { Candidate, HookFix } from '../../fix.ts';

const REMOVABLE_END = /(?:\s*(?:\|\||;|\n)\s*(?:true|:|exit 0|echo\b[^;|\n]*)|\s*(?<![&>])&)+;?(?=\s*$)/g;
const IGNORES_INNER_SCRIPT = new RegExp(
  String.raw`(?<=^[^#\n]*${SCRIPT_EXTENSION}\b[^|\n]*?) *\|\| *(?:true|:|exit 0) *$`,
  'gm',
);
const SHELL_EXIT_2 = /\bexit 2\b/;
const PASS_ON = '; [ $? -ne 2 ] || exit 2';

export const keepExitCode: HookFix = (context) => {
  const snippets = snippetsOf(context);
  const each = (summary: string, language: Snippet['language'], change: (snippet: Snippet) => Splice[]): Candidate[] =>
    snippets
      .filter((snippet) => snippet.language === language)
      .toSorted((a, b) => Number(b.isInline) - Number(a.isInline))
      .map((snippet) => ({ summary, edits: snippet.edit(change(snippet)) }));
  const fallbacks = snippets
    .filter(({ language }) => language === 'shell' && context.rootCause?.kind === 'fallback')
    .flatMap(({ text, edit }) => edit(fallbacksIn(text).flatMap(({ splices }) => splices)));
  return [
    { summary: 'Do not fall back after a block', edits: fallbacks },
    ...each('Exit from the hook, not from a subshell', 'shell', withoutSubshells),
    ...each('Let `except` pass the exit on', 'python', (snippet) =>
      replacements(skeletonOf(snippet), /\bexcept( +BaseException)?(?= *:| +as )/g, 'except Exception'),
    ),
    ...each('Pass exit 2 on from the loop', 'shell', afterPipedLoops),
    ...each('Keep its exit code', 'shell', (snippet) => endings(snippet, '')),
    // For a command whose harmless runs end with a failure, which the ending was there to hide.
    ...each('Pass exit 2 on', 'shell', (snippet) => endings(snippet, PASS_ON)),
  ];
};

function endings({ text, isInline }: Snippet, better: string): Splice[] {
  if (isInline) return replacements(text, REMOVABLE_END, better);
  return replacements(text, IGNORES_INNER_SCRIPT, PASS_ON);
}

function withoutSubshells({ text }: Snippet): Splice[] {
  return nodesOf(text, 'Subshell').flatMap(({ node: { pos, end } }) => {
    const body = text.slice(pos + 1, end - 1);
    if (!SHELL_EXIT_2.test(body)) return [];
    return [
      { start: pos, end: pos + 1, text: /^\s/.test(body) ? '{' : '{ ' },
      { start: end - 1, end, text: /[;\n]\s*$/.test(body) ? '}' : '; }' },
    ];
  });
}

function afterPipedLoops({ text }: Snippet): Splice[] {
  return nodesOf(text, 'Pipeline').flatMap(({ node: { commands, end } }) => {
    const last = commands.at(-1);
    const isLost =
      commands.length > 1 && last && last.type !== 'Command' && SHELL_EXIT_2.test(text.slice(last.pos, end));
    return isLost && !text.startsWith(PASS_ON, end) ? insertion(end, PASS_ON) : [];
  });
}
