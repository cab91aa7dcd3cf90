// An `echo` that changes the JSON that it prints.

import { type Echo, escapeReadingEchoes } from '../../../hook-source/edit/echoes.ts';
import { snippetsOf } from '../../../hook-source/edit/snippets.ts';
import { shellCodeIn } from '../../../hook-source/shell-code.ts';
import type { Candidate, HookFix, HookFixContext } from '../../fix.ts';
import { looksEchoed } from '../echoes.ts';

export const inputWithPrintf: HookFix = (context) => [withPrintf(context, 'input', '%s')];

export const answerWithPrintf: HookFix = (context) => {
  if (!looksEchoed(context.run?.stdout ?? '')) return [];
  // The escapes may be meant as layout, between the strings.
  return [withPrintf(context, 'answer', '%s'), withPrintf(context, 'answer', '%b')];
};

function withPrintf(context: HookFixContext, prints: Echo['prints'], conversion: '%s' | '%b'): Candidate {
  const pieces = shellCodeIn(context.hook, context.source, context.files.read);
  const edits = snippetsOf(context).flatMap(({ text, edit }) => {
    const shell = pieces.find((piece) => piece.text === text)?.shell;
    const echoes = shell ? escapeReadingEchoes(text, shell).filter((echo) => echo.prints === prints) : [];
    return edit(echoes.flatMap((echo) => echo.asPrintf(conversion)));
  });
  return { summary: `Print the ${prints} with \`printf\`, not \`echo\``, edits };
}
