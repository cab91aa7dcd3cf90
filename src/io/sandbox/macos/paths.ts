// Keeps a script inside the model where it names the system's folders outright.
import type { Assignment, Word } from 'unbash';
import { commandWords } from '../../../core/shell/syntax.ts';
import type { Splice } from '../../../core/text/edit.ts';
import { insertion, replacements } from '../../../core/text/splices.ts';
import { helper, replacing, type Site } from './site.ts';
import { ABSENT_PROGRAMS, BSD_PROGRAMS, MACOS_PATH, SHIMS } from './system.ts';

const PROGRAMS = [...BSD_PROGRAMS, ...ABSENT_PROGRAMS];
/** A script that tests for one of these is asking which system it is on, and would be told Linux. */
const TELLS_THE_SYSTEM = /^\/(proc|sys|Applications|Library|System|Users|private)(\/|$)|^\/etc\/.*(release|version)$/;

export function rewritePaths(site: Site): Splice[] {
  const { node } = site;
  if (node.type === 'Assignment') return assigned(node);
  if (node.type === 'TestUnary') return tested(site, node.operand);
  if (node.type !== 'Command') return [];
  const [name, ...args] = commandWords(node);
  if (name?.text === '[' || name?.text === 'test') {
    return args.flatMap((word, index) => (/^-[defrx]$/.test(args[index - 1]?.text ?? '') ? tested(site, word) : []));
  }
  return toShim(name?.text === 'exec' ? args[0] : name, [...PROGRAMS, 'sh', 'bash']);
}

function assigned({ name, value }: Assignment): Splice[] {
  if (value.type !== 'Word') return [];
  if (name !== 'PATH') return toShim(value, PROGRAMS);
  return replacements(value.text, /(?<=^["']?|:-?)(\/usr)?\/s?bin(?=$|[:"'}])/g, MACOS_PATH).map(
    ({ start, end, text }) => replacing({ pos: value.pos + start, end: value.pos + end }, text),
  );
}

function tested(site: Site, word: Word): Splice[] {
  if (!TELLS_THE_SYSTEM.test(word.value)) return toShim(word, PROGRAMS);
  return [insertion(word.pos, `$(${helper('unmodelled', site, word.value)})`)];
}

function toShim(word: Word | undefined, programs: string[]): Splice[] {
  const name = /^(?:\/usr)?\/s?bin\/(\w+)$/.exec(word?.value ?? '')?.[1];
  return word && name && programs.includes(name) ? [replacing(word, `${SHIMS}/${name}`)] : [];
}
