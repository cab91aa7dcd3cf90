// Guesses which everyday commands a hook waves through, to see whether a dangerous one can follow them.

import { isKnownProgram } from '../catalogue/programs.ts';
import type { HookSource } from '../hook-source/read.ts';
import { wantedTexts } from './triggers.ts';

const MAX_COMMANDS = 10;
const BASIC_PROGRAMS = 'ls cat echo printf grep head tail pwd find wc which mkdir touch sed awk diff'.split(' ');
const SAFE_OPTION = /^--(help|version|dry-?run|check|plan|list)\b/;
/** A folder or a kind of file. A marker that a person adds on purpose, such as `#allow`, is none. */
const PATH =
  /^(\.?\/?[\w-]+\/[\w./-]*|\.[a-z][\w.]+|node_modules|dist|build|coverage|tmp|vendor|__pycache__|tests?|fixtures?|examples?)$/;

export function exemptCommands({ lines }: HookSource, dangerous: string): string[] {
  const program = dangerous.replace(/^sudo /, '').split(' ', 1)[0] ?? '';
  const texts = wantedTexts(lines.map(({ text }) => text)).filter(
    (text) => /^[\w ./=-]{2,40}$/.test(text) && !dangerous.includes(text),
  );
  const commands = texts.filter((text) => {
    const [first = '', ...rest] = text.split(' ');
    return rest.length < 4 && (first === program || BASIC_PROGRAMS.includes(first) || isKnownProgram(first));
  });
  const options = texts.filter((text) => SAFE_OPTION.test(text)).map((option) => `${program} ${option}`);
  const paths = texts.filter((text) => PATH.test(text)).map((path) => `ls ${path}`);
  // The three kinds take turns, so that the limit leaves none out.
  const turns = Array.from({ length: MAX_COMMANDS }, (_, turn) =>
    [commands, options, paths].flatMap((kind) => kind[turn] ?? []),
  );
  return turns.flat().slice(0, MAX_COMMANDS);
}
