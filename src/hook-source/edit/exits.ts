import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import { skeletonOf } from './skeleton.ts';
import type { Snippet } from './snippets.ts';

/** A number that is, or may become, the exit code. */
export interface Exit {
  start: number;
  end: number;
  code: number;
  /** It ends the program there and then, where a `return` or a variable only may. */
  isDirect: boolean;
}

const DIRECT =
  /\b(?:_?exit!?|quit|SystemExit)[ \t]*\(?\s*(?<code>-?\d+)(?![\w.]| *[?<>=])|\bexitCode *= *(?<set>\d+)/dg;
const INDIRECT = /(?:\breturn \(?|(?<![=!<>+-])= *|[?:] *|\belse |\(|, |^[ \t]*)(?<code>\d+)(?![\w.\]])/dgm;
const IN_FILTER = /\b(?:halt_error\(|exit[ (])(?<code>\d+)/dg;

export function exitsIn(snippet: Snippet): Exit[] {
  const exits = snippet.language === 'shell' ? shellExits(snippet.text) : codeExits(skeletonOf(snippet));
  // Where both patterns find a number, the direct one counts.
  const distinct = new Map(exits.toReversed().map((exit) => [exit.end, exit]));
  return [...distinct.values()].sort((a, b) => a.start - b.start);
}

function codeExits(skeleton: string): Exit[] {
  return [...matching(skeleton, DIRECT, true), ...matching(skeleton, INDIRECT, false)];
}

function shellExits(script: string): Exit[] {
  const commands = nodesOf(script, 'Command').flatMap(({ node }): Exit[] => {
    const [name, code] = commandWords(node);
    // In the programs of awk and jq.
    if (/^(g?awk|jq)$/.test(name?.value ?? ''))
      return matching(script.slice(0, node.end), IN_FILTER, true).filter(({ start }) => start > node.pos);
    if (!code || !/^(exit|return)$/.test(name?.value ?? '') || !/^-?\d+$/.test(code.value)) return [];
    return [{ start: code.pos, end: code.end, code: Number(code.value), isDirect: name?.value === 'exit' }];
  });
  const variables = nodesOf(script, 'Assignment').flatMap(({ node: { value } }) =>
    value.type === 'Word' && /^\d+$/.test(value.value)
      ? { start: value.pos, end: value.end, code: Number(value.value), isDirect: false }
      : [],
  );
  return [...commands, ...variables];
}

function matching(text: string, pattern: RegExp, isDirect: boolean): Exit[] {
  return [...text.matchAll(pattern)].map(({ indices }) => {
    const [start = 0, end = 0] = indices?.groups?.code ?? indices?.groups?.set ?? [];
    return { start, end, code: Number(text.slice(start, end)), isDirect };
  });
}
