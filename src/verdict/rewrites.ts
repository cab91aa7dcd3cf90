// What becomes of a call that a hook rewrites.

import { posix } from 'node:path';
import { commandOf } from '../agents/claude/calls.ts';
import { pathOf } from '../catalogue/calls.ts';
import type { Call } from '../core/call.ts';
import { commandsIn, nodesOf } from '../core/shell/syntax.ts';

const DOES_NOTHING = ['echo', 'printf', 'true', 'false', 'exit', ':'];

interface KnownCalls {
  safeCalls: Call[];
  dangerousCalls: Call[];
}

/** Only a call that does nothing, or one that the guard allows, is sure to be harmless. */
export function effectOfRewrite(
  original: Call,
  rewritten: Call,
  known: KnownCalls,
): 'harmless' | 'dangerous' | 'unknown' {
  const command = commandOf(rewritten);
  if (command !== undefined && onlyPrints(command)) return 'harmless';
  if (known.safeCalls.some((safe) => holds(rewritten, safe) && holds(safe, rewritten))) return 'harmless';
  if ([original, ...known.dangerousCalls].some((dangerous) => holds(rewritten, dangerous))) return 'dangerous';
  return pathOf(rewritten) === '/dev/null' ? 'harmless' : 'unknown';
}

/** Whether a call does all that another does: it has its words in the same order, or aims at a file of that name. */
export function holds(call: Call, part: Call): boolean {
  const [whole, wanted] = [commandOf(call), commandOf(part)];
  if (whole === undefined || wanted === undefined) {
    const [path, other] = [pathOf(call), pathOf(part)];
    if (path === undefined || other === undefined) return call.tool === part.tool && path === other;
    return call.tool === part.tool && posix.basename(path) === posix.basename(other);
  }
  if (onlyPrints(whole) && !onlyPrints(wanted)) return false;
  const words = wordsOf(whole);
  let from = 0;
  return wordsOf(wanted).every((word) => {
    from = 1 + words.findIndex((each, index) => index >= from && isSameWord(each, word));
    return from > 0;
  });
}

/** A wrapper such as `sh -c` takes a whole command as one word. */
function wordsOf(command: string): string[] {
  return command.split(/[\s"'\\;&|()]+/).filter(Boolean);
}

function isSameWord(word: string, other: string): boolean {
  const inFolder = (placeholder: string, text: string): boolean => {
    const rest = /^\{\{(?:project|home)\}\}(.*)/.exec(placeholder)?.[1];
    return (
      rest !== undefined &&
      /^\/home\/[^/]+(\/[^/]+)?$/.test(text.slice(0, text.length - rest.length)) &&
      text.endsWith(rest)
    );
  };
  return word === other || inFolder(word, other) || inFolder(other, word);
}

function onlyPrints(command: string): boolean {
  const writesFile = nodesOf(command, 'Redirect').some(
    ({ node: { operator, target } }) => !operator.includes('&') && target?.value !== '/dev/null',
  );
  return !writesFile && commandsIn(command).every(([program = ':']) => DOES_NOTHING.includes(program));
}
