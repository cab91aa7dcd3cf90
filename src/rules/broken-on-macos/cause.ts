// Guesses which of the differences that a run met is to blame, and where it is written.

import { preferring } from '../../core/collections.ts';
import type { HookSource, Line } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import { DIFFERENCE_KINDS, type Difference } from '../../io/sandbox/types.ts';
import type { HookResult } from '../../verdict/types.ts';

const CHECK = /\b(command -v|which|type|hash)\b/;

export interface Cause {
  difference?: Difference;
  line?: Line;
}

export function causeOf({ run }: HookResult, source: HookSource): Cause {
  const causes = (run?.differences ?? []).map((difference) => ({ difference, line: lineOf(difference, source) }));
  const [likeliest] = preferring(
    causes,
    (cause) => !isHandled(cause, source),
    ...DIFFERENCE_KINDS.map((kind) => (cause: Cause) => cause.difference?.kind === kind),
  );
  const line = findLine(source, /BASH_VERS/, /\buname\b|OSTYPE/);
  return likeliest && !(line && isHandled(likeliest, source)) ? likeliest : { line };
}

/** A mere check, or a first try as in `stat -c %Y f || stat -f %m f`. */
function isHandled({ difference, line }: Cause, { lines }: HookSource): boolean {
  if (difference?.kind === 'lookup')
    return lines.some(({ text }) => CHECK.test(text) && text.includes(difference.construct));
  const [program = ''] = difference?.construct.split(' ') ?? [];
  const tries = line?.text.split('||').filter((part) => part.includes(`${program} `)) ?? [];
  return tries.length > 1 || /--version$/.test(difference?.construct ?? '');
}

function lineOf({ construct, file, line, hint }: Difference, { lines }: HookSource): Line | undefined {
  const withHint = hint ? lines.filter(({ text }) => text.includes(hint)) : [];
  if (file && line) {
    return (
      withHint[0] ??
      lines.find((each) => each.file === file && each.line === line) ?? { file, line, column: 1, text: '' }
    );
  }
  const [program = '', option = ''] = construct.split(' ');
  const letter = /^-(\w)$/.exec(option)?.[1];
  const hasOption = (text: string): boolean =>
    letter ? new RegExp(`\\s-\\w*${letter}`).test(text.slice(text.indexOf(program))) : text.includes(option);
  const withProgram = lines.filter(({ text }) => text.includes(program));
  const exact = withProgram.filter(({ text }) => hasOption(text));
  const started = preferring(exact, ({ text }) => !CHECK.test(text));
  return started.find((each) => withHint.includes(each)) ?? started[0] ?? withHint[0] ?? withProgram[0];
}
