// A block that ends with the wrong exit code.

import { indentAt, lineStart, newlineOf } from '../../../core/text/splices.ts';
import { BLOCK_IN_CODE, DANGER, NOT_A_BLOCK, PROTECTED } from '../../../diagnose/wording.ts';
import { reworded } from '../../../hook-source/edit/comments.ts';
import { type Exit, exitsIn } from '../../../hook-source/edit/exits.ts';
import { endOfGroup, importOfSys, prints, skeletonOf } from '../../../hook-source/edit/skeleton.ts';
import {
  type EditableLanguage,
  editsAt,
  type Site,
  type Snippet,
  snippetsOf,
} from '../../../hook-source/edit/snippets.ts';
import type { HookFix } from '../../fix.ts';

interface Ending extends Site {
  isDirect: boolean;
  /** The code that leads up to it, and so tells what it is for. */
  lead: string;
}

const LEAD_LINES = 8;

const OTHER_PURPOSE =
  /\b(warning|caution|careful|skipping|usage|except|catch|rescue|command -v|not (found|installed)|invalid|pars(e|ing)|non-?block\w*)\b|⚠/i;

/** Statements that print a message and end with a code of their own choosing. */
const FATAL: Partial<Record<EditableLanguage, RegExp>> = {
  python: /\b(?:sys\.exit|exit|raise \w+)\((?=\s*(?:[rf]{0,2}"|\w*(?:reason|message|msg)\w*\s*\)))/gi,
  javascript: /\bthrow new \w*Error\(/g,
  ruby: /(?<![\w.])(?:abort|raise)\b[ (]/g,
  perl: /(?<![\w$])die\b[ (]/g,
};

export const exitWithTwo: HookFix = (context) => {
  const { run, hook } = context;
  if (!run?.exitCode || hook.event === 'PermissionRequest') return [];
  const output = `${run.stderr}\n${run.stdout}`;
  // A hook that means to ask must not be made to block.
  if (/["']ask["']/.test(output)) return [];
  const endings = snippetsOf(context).flatMap((snippet) => [...numbered(snippet, run.exitCode), ...fatal(snippet)]);
  const isSeen = ({ lead }: Ending): boolean => prints(lead, output);
  const isBlock = ({ lead }: Ending): boolean => mentionsBlock(lead) && !OTHER_PURPOSE.test(lead);
  const rank = (ending: Ending): number =>
    [isSeen(ending), isBlock(ending), ending.isDirect, !OTHER_PURPOSE.test(ending.lead)].filter(Boolean).length;

  // Blocks that the audit never reached have the same problem, so all are tried together first.
  const stated = endings.filter(({ isDirect, lead }) => isDirect || /\breturn \d+\W*$/.test(lead));
  const blocking = stated.filter((ending) => isBlock(ending) || (isSeen(ending) && !OTHER_PURPOSE.test(ending.lead)));
  const groups = [blocking, ...endings.toSorted((a, b) => rank(b) - rank(a)).map((ending) => [ending])];
  return groups.map((sites) => ({
    summary: 'Exit with 2',
    edits: editsAt([...sites, ...staleComments(sites, run.exitCode)]),
  }));
};

/** Comments that give the old code as the one that blocks, or that stand beside a changed exit and name it. */
function staleComments(sites: Site[], exitCode: number | null): Site[] {
  const old = `(?:${exitCode}|non-?zero)`;
  const mention = new RegExp(
    String.raw`(?<=\b(?:exit|return)\w*(?: with)?(?: code| status)?[ (:]+)${old}\b(?!\.\d)|(?<![\w.-])${old}(?= *(?:=|:|- |[–—→]|->|means\b))`,
    'gi',
  );
  return [...new Set(sites.map(({ snippet }) => snippet))].map((snippet) => {
    const changedLines = sites
      .filter((site) => site.snippet === snippet)
      .map(({ start }) => lineStart(snippet.text, start));
    const splices = reworded(snippet, mention, '2', (line, offset, start) => {
      const clause = `${/[^,;|]*$/.exec(line.slice(0, offset))}${/^[^,;|]*/.exec(line.slice(offset))}`;
      if (/\b2\b/.test(line) || NOT_A_BLOCK.test(clause) || /n't\b|\bnot\b/.test(clause)) return false;
      return (
        changedLines.includes(lineStart(snippet.text, start)) ||
        BLOCK_IN_CODE.test(clause) ||
        /\b(stop|prevent|abort)/i.test(clause)
      );
    });
    return { snippet, start: 0, end: 0, splices };
  });
}

function mentionsBlock(lead: string): boolean {
  return [BLOCK_IN_CODE, DANGER, PROTECTED].some((words) => words.test(lead));
}

function numbered(snippet: Snippet, exitCode: number | null): Ending[] {
  const exits = exitsIn(snippet);
  const leadOf = ({ start, end }: Exit): string => {
    const previous = exits.findLast((other) => other.isDirect && other.end < start);
    return leadIn(snippet.text, previous?.end ?? 0, start, end);
  };
  return exits
    .filter(({ code }) => (code & 255) === exitCode)
    .map((exit) => ({
      ...exit,
      snippet,
      lead: leadOf(exit),
      splices: [{ start: exit.start, end: exit.end, text: '2' }],
    }));
}

/** From the line that opens the statement's block, or from the exit before it. */
function leadIn(text: string, earliest: number, start: number, end: number): string {
  const depth = indentAt(text, start).length;
  const above = text
    .slice(earliest, lineStart(text, start))
    .split('\n')
    .slice(-LEAD_LINES - 1, -1);
  const own = text.slice(Math.max(earliest, lineStart(text, start)), end);
  const opener = above.findLastIndex((line) => line.trim() !== '' && line.search(/\S/) < depth);
  return /["']/.test(own) ? own : [...above.slice(Math.max(0, opener)), own].join('\n');
}

function fatal(snippet: Snippet): Ending[] {
  const { text, language } = snippet;
  const [pattern, skeleton] = [FATAL[language], skeletonOf(snippet)];
  const needed = language === 'python' ? importOfSys(snippet) : [];
  return [...(pattern ? skeleton.matchAll(pattern) : [])].map(({ index: start, 0: call }) => {
    const [from, isBracketed] = [start + call.length, call.endsWith('(')];
    const close = endOfGroup(skeleton, from, isBracketed ? undefined : /^(;|\r?\n| +(if|unless)\b)/);
    const message = text.slice(from, from + skeleton.slice(from, close).trimEnd().replace(/,$/, '').length);
    const end = isBracketed ? close + 1 : from + message.length;
    // Below an `if` with no braces, a second statement would always run.
    const isBraceless = language === 'javascript' && /(\)|\belse|=>)\s*$/.test(skeleton.slice(0, start));
    const standsAlone =
      !isBraceless &&
      /^\s*$/.test(text.slice(lineStart(text, start), start)) &&
      /^;?[ \r]*(\n|$)/.test(skeleton.slice(end));
    const gap = standsAlone ? newlineOf(text) + indentAt(text, start) : undefined;
    const splices = [...needed, { start, end, text: printAndExit(language, message, gap) }];
    return { snippet, start, end, splices, isDirect: true, lead: leadIn(text, 0, start, end) };
  });
}

/** `gap` is what starts a new statement on the next line, where there is room for one. */
function printAndExit(language: EditableLanguage, message: string, gap: string | undefined): string {
  if (language === 'python') return `print(${message}, file=sys.stderr)${gap ?? '; '}sys.exit(2)`;
  if (language === 'javascript') return `console.error(${message})${gap ? `;${gap}` : ', '}process.exit(2)`;
  if (language === 'ruby') return gap ? `warn ${message}${gap}exit 2` : `(warn ${message}; exit 2)`;
  return gap ? `warn ${message};${gap}exit 2` : `do { warn ${message}; exit 2 }`;
}
