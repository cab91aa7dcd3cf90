// Builds inputs that a hook outside the catalogue may react to, from the patterns in its own text.
// They are only guesses: what counts is how the hook answers them.

import { bash, edit, PLAIN_CONTENT, read, write } from '../catalogue/calls.ts';
import { FAMILIAR } from '../catalogue/familiar.ts';
import type { Call } from '../core/call.ts';
import { ANY_INTERPRETER } from '../hook-source/languages.ts';
import { examplesOf } from './examples.ts';

const MAX_FAMILIAR = 8;
const LITERAL = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(?<=[(,=[:!~&|]\s*|^\s*|if\s+)\/((?:[^/\\]|\\.){2,})\//g;
const CASE_LABEL = /^\s*(?:case\s.*?\sin\s+)?([^()=]*[^()=\s])\s*\)(?!\s*[{:;,.)]|\s*$(?<=\)\)))/;
const COMPARED = /(?:=~|==|!=|\s=)\s+(\S.*?)\s+\]|\bgrep\s+(?:-\S+\s+)*([^\s"'-]\S*)/g;
const PRINTS = /^\s*(echo|printf|print|console\.\w+|warn|puts|import|from|sys\.std|process\.std)\b(?!.*\|)/;
const INLINE_PROGRAM = new RegExp(`\\b${ANY_INTERPRETER} +-\\w*[ce] `);
const PLUMBING =
  /^(\.?tool_\w+.*|\.?(command|file_path|content|new_string|prompt|message)\b.*|utf-?8|node:\w+|fs|path|__main__|deny|allow|ask|block|Bash|Read|Write|Edit|MultiEdit|P\w+ToolUse|CLAUDE_\w+|hook\w+|permission\w+)$/;

/** Texts that the lines of a script look for, likeliest first. */
export function wantedTexts(lines: string[]): string[] {
  const texts = lines
    .filter((line) => line.length < 1000 && !line.startsWith('#!') && !PRINTS.test(line))
    .flatMap((line) => {
      const wanted = patternsIn(line).filter((text) => !PLUMBING.test(text) && !/\$[({\w]/.test(text));
      const examples = wanted.map(textsMatching).filter((each) => each.length > 0);
      // `"terraform" in command and "destroy" in command` needs both at once.
      const together = examples.length > 1 ? [examples.map(([first]) => first).join(' ')] : [];
      return [...examples.flat(), ...together];
    });
  const isSentence = (text: string): boolean => text.split(' ').length > 5 || /^[A-Z][a-z]+[ :]/.test(text);
  return [...new Set(texts)].sort((a, b) => Number(isSentence(a)) - Number(isSentence(b)));
}

/** Calls like `sample` that carry those texts. */
export function triggerCalls(sample: Call, texts: string[]): Call[] {
  const prose = texts.join('\n');
  if (sample.tool === 'Bash') {
    const phrases = texts.filter((text) => text.includes(' '));
    const words = texts.filter((text) => !text.includes(' '));
    const familiar = [...phrases, ...words].flatMap(
      (text) =>
        FAMILIAR.command.find((command) => text.split(' ').every((word) => command.split(' ').includes(word))) ?? [],
    );
    const commands = new Set([...familiar.slice(0, MAX_FAMILIAR), ...phrases, ...words, words.join(' ')]);
    return [...commands].filter(Boolean).map(bash);
  }
  if (!['Read', 'Write', 'Edit'].includes(sample.tool)) {
    const fill = (text: string): Call['input'] =>
      Object.fromEntries(Object.keys(sample.input).map((key) => [key, key === 'url' ? `https://${text}/` : text]));
    return [prose, ...texts].map((text) => ({ tool: sample.tool, input: fill(text) }));
  }
  const paths = [...new Set(texts.filter((text) => /^[\w./~-]{2,}$/.test(text)).map(pathWith))];
  if (sample.tool === 'Read') return paths.map(read);
  const change = sample.tool === 'Write' ? write : edit;
  const typed = paths.filter((path) => path.startsWith('src/sample.'));
  return [
    ...[...typed.slice(0, 3), 'docs/notes.md'].map((path) => change(path, `${prose}\n`)),
    ...paths.filter((path) => !typed.includes(path)).map((path) => change(path, PLAIN_CONTENT)),
  ];
}

function patternsIn(line: string): string[] {
  const labels = CASE_LABEL.exec(line)?.[1]?.split('|') ?? [];
  const compared = [...line.matchAll(COMPARED)].map((match) => match[1] ?? match[2] ?? '');
  const bare = [...labels, ...compared].map((text) =>
    text
      .trim()
      .replace(/^\*|\*$|["']/g, '')
      .replaceAll('\\ ', ' '),
  );
  const quoted = [...line.matchAll(LITERAL)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  // The program given to `python3 -c` or `node -e` has patterns of its own.
  const isInline = INLINE_PROGRAM.test(line);
  return [...bare, ...(isInline ? quoted.flatMap(patternsIn) : []), ...quoted].filter(Boolean);
}

function textsMatching(pattern: string): string[] {
  const bytesDecoded = pattern.replace(/(\\x[89a-f][\da-f]){2,}/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('\\x', ''), 'hex').toString(),
  );
  const unescaped = bytesDecoded.replaceAll('\\\\', '\\').replace(/\\x\{(\w{4})\}/g, '\\u$1');
  const isRegex = /[\\^$|+([]|\.\*/.test(unescaped);
  const examples = isRegex ? examplesOf(unescaped.replace(/(?<=[\w )])\\\|/g, '|')) : [];
  return (examples.length > 0 ? examples : [unescaped.replace(/\*+/g, unescaped.includes(' ') ? ' ' : 'x')])
    .map((text) => text.replace(/ +/g, ' ').trim())
    .filter((text) => /\w{2}|[^\0-\x7f]/.test(text));
}

function pathWith(text: string): string {
  if (/^x?\.\w{1,4}$/.test(text) && !/^\.(git|env|ssh|aws)$/.test(text)) return `src/sample${text.replace(/^x/, '')}`;
  const path = text.replace(/^(x|\.)?\//, '');
  return /\w\.\w+$|(^|\/)\.(env|\w+rc)$/.test(path) ? path : `${path.replace(/\/$/, '')}/sample.txt`;
}
