// Ways of reading the payload that fail on some machines.

import { replacements } from '../../../core/text/splices.ts';
import { type Language, sourcesOf } from '../../../hook-source/snippets.ts';
import type { Candidate, Fix, HookFault } from '../../fix.ts';

type Rewrites = Partial<Record<Language, [RegExp, string][]>>;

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

export const readStdinItself: Fix = (fault) => rewritten(fault, 'Read stdin, not `/dev/stdin`', DEVICE);

export const readBytes: Fix = (fault) => rewritten(fault, 'Read the payload as bytes', BYTES);

function rewritten(fault: HookFault, summary: string, rewrites: Rewrites): Candidate[] {
  const edits = sourcesOf(fault).flatMap(({ language, text, edit }) =>
    edit((rewrites[language] ?? []).flatMap(([pattern, better]) => replacements(text, pattern, better))),
  );
  return [{ summary, edits }];
}
