// Ways of reading the payload that fail on some machines.

import { replacements } from '../../../core/text/splices.ts';
import { type EditableLanguage, snippetsOf } from '../../../hook-source/edit/snippets.ts';
import type { Candidate, HookFix, HookFixContext } from '../../fix.ts';

type Rewrites = Partial<Record<EditableLanguage, [RegExp, string][]>>;

const DEVICE: Rewrites = {
  shell: [
    [/(?<=\$\() *< *\/dev\/stdin(?= *\))/g, 'cat'],
    [/(?<!\$\( *<? *)(?: *< *| +)(["']?)\/dev\/stdin\1/g, ''],
    [/(?<=\bcat "?\$\{1:-)\/dev\/stdin/g, '-'],
  ],
  python: [[/(?<=\bopen\()(["'])\/dev\/stdin\1/g, '0']],
  javascript: [[/(?<=\breadFileSync\(\s*)(["'`])\/dev\/stdin\1/g, '0']],
  ruby: [[/\b(?:File|IO)\.read\((["'])\/dev\/stdin\1\)/g, '$stdin.read']],
};

const BYTES: Rewrites = {
  python: [[/(?<=\bjson\.load\(sys\.stdin)(?=\))|(?<=\bjson\.loads\(sys\.stdin)(?=\.read\(\)\))/g, '.buffer']],
};

export const readStdinItself: HookFix = (context) => rewritten(context, 'Read stdin, not `/dev/stdin`', DEVICE);

export const readBytes: HookFix = (context) => rewritten(context, 'Read the payload as bytes', BYTES);

function rewritten(context: HookFixContext, summary: string, rewrites: Rewrites): Candidate[] {
  const edits = snippetsOf(context).flatMap(({ language, text, edit }) =>
    edit((rewrites[language] ?? []).flatMap(([pattern, better]) => replacements(text, pattern, better))),
  );
  return [{ summary, edits }];
}
