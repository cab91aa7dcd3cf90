// Python, JavaScript, Ruby and Perl, read by their indentation.
import type { Splice } from '../../core/text/edit.ts';
import { indentAt, insertion, lineStart } from '../../core/text/splices.ts';
import { skeletonOf } from '../../hook-source/edit/skeleton.ts';
import type { Snippet } from '../../hook-source/edit/snippets.ts';
import { ANSWER_KEY, announcesBlock, STOPPING_JSON, STOPPING_WORD, type WayOut, type WayOutFinder } from './way-out.ts';

const EXITS = String.raw`\b(?:_?exit|quit|SystemExit)\s*[( ]`;
/** What may stand between a keyword and its value: nothing, or the start of a choice between two. */
const CHOICE = String.raw`(?:\s*|[^;]*(?:[?:]|\belse)\s*)$`;
const BEFORE_EXIT_CODE = new RegExp(String.raw`(?:${EXITS}|\bexit_?code\s*[=:])${CHOICE}`, 'i');
const BEFORE_RETURNED = new RegExp(String.raw`\breturn\b\s*[([]?${CHOICE}`);
const BEFORE_DECISION = new RegExp(
  String.raw`(?:(?:decision|behavior)["']?\]?\s*(?::|=(?!=)>?)|\breturn\b\s*[([]?)${CHOICE}`,
  'i',
);
const AFTER_VALUE = /^\s*(?:[);:,}\]]|(?:if|unless)\b|$)/;
const FIRST_ARGUMENT = /(?<![.\w])(?!Literal|if|in|Set|set|frozenset)\w+\(\s*$/;
const COMPUTED_EXIT = new RegExp(String.raw`(?:${EXITS}|\bexitCode\s*=)\s*(?![\s\d)])|\bexit\)`);
const EXIT_WITH_MESSAGE = /\b(?:sys\.exit|SystemExit)\(\s*(?=f?")/g;
const PRINTS = /\b(?:print|puts|console\.\w+|std(?:out|err)\.write)\(/g;
const FUNCTION =
  /\b(?:def|function\*?|sub)\s+(\w+)|\b(\w+)\s*=\s*(?:async\s+)?(?:function\b|\([^)]*(?:\)[^=]*=>|$)|\w+\s*=>)|^\s*(?:async\s+)?(?!(?:if|for|while|switch|catch)\b)(\w+)\(.*\{\s*$(?<!\(\{\s*)/;
const BRANCH = /^[\s})]*(?:if|elif|els\w+|unless|for|while|case|when|default|except|catch|rescue)\b|\.catch\(/;
const HANDLER = /\b(?:except|catch|rescue)\b/;
const BRANCH_IN_LINE = /\b(?:if|unless|else|and|or|catch|except)\b|&&|\|\||\s\?\s/;

const skeletons = new WeakMap<Snippet, string>();

export const inCode: WayOutFinder = {
  direct: (snippet, constants) => [
    ...exits(snippet, constants),
    ...decisions(snippet, constants),
    ...messages(snippet),
  ],
  callsOf(name, snippet) {
    const calls = skeleton(snippet).matchAll(new RegExp(String.raw`(?<!\b(?:def|function|sub)\s+)\b${name}\(`, 'g'));
    return [...calls].map((call) => atCall(call, snippet)).filter(({ owner }) => owner?.name !== name);
  },
};

function exits(snippet: Snippet, constants: Map<string, string>): WayOut[] {
  const code = skeleton(snippet);
  const returnsExitCode = COMPUTED_EXIT.test(code);
  const numbers = [...code.matchAll(/(?<![\w.])(?:[1-9]\d*|(?:\w+\.)?[A-Z]\w+)(?![\w.(])/g)].flatMap((token) => {
    const exitCode = Number(constants.get(token[0].replace(/^\w+\./, '')) ?? token[0]);
    if (!(exitCode > 0)) return [];
    const { before, after } = around(token, code);
    const isReturned = returnsExitCode && exitCode <= 2 && BEFORE_RETURNED.test(before);
    const isExit = (isReturned || BEFORE_EXIT_CODE.test(before)) && AFTER_VALUE.test(after);
    return isExit ? { ...atValue(token, snippet), exitCode } : [];
  });
  const withText = [...code.matchAll(EXIT_WITH_MESSAGE)].map((call) => ({ ...atCall(call, snippet), exitCode: 1 }));
  return [...numbers, ...withText];
}

function decisions(snippet: Snippet, constants: Map<string, string>): WayOut[] {
  const { text } = snippet;
  const code = skeleton(snippet);
  return [...code.matchAll(/"+|(?<![\w.])([A-Z][A-Z_]+|[Ff]alse)\b/g)].flatMap((token) => {
    const written = text.slice(token.index, token.index + token[0].length);
    if (isDecision(constants.get(written) ?? written.replace(/^["'`]|["'`]$/g, ''), token, text))
      return atValue(token, snippet);
    const call = STOPPING_JSON.test(written) ? [...around(token, code).before.matchAll(PRINTS)].at(-1) : undefined;
    return call ? atCall({ 0: call[0], index: lineStart(code, token.index) + call.index }, snippet) : [];
  });
}

function isDecision(value: string, token: Token, text: string): boolean {
  if (/^false$/i.test(value)) return /\bcontinue["']?\s*:\s*$/.test(around(token, text).before);
  if (!STOPPING_WORD.test(value)) return false;
  const { before, after } = around(token, text);
  const leading = text.slice(Math.max(0, token.index - 80), token.index);
  return (BEFORE_DECISION.test(before) || FIRST_ARGUMENT.test(leading)) && AFTER_VALUE.test(after);
}

function messages(snippet: Snippet): WayOut[] {
  return [...skeleton(snippet).matchAll(PRINTS)].flatMap((call): WayOut | [] => {
    const start = call.index + call[0].length;
    const [, message = ''] = /^\s*f?(["'`].*)/.exec(snippet.text.slice(start, start + 200)) ?? [];
    if (announcesBlock(message)) return { ...atCall(call, snippet), only: 'message' };
    const isJson = /^\s*(json\.dumps|JSON\.stringify)\(/.test(snippet.text.slice(start, start + 200));
    return isJson || ANSWER_KEY.test(message) ? { ...atCall(call, snippet), only: 'remark' } : [];
  });
}

type Token = { 0: string; index: number };

function around({ 0: { length }, index }: Token, text: string): { before: string; after: string } {
  const after = text.slice(index + length, index + length + 40).split('\n', 1)[0] ?? '';
  return { before: text.slice(Math.max(lineStart(text, index), index - 300), index), after };
}

function atValue({ 0: { length }, index }: Token, snippet: Snippet): WayOut {
  return wayOut(index, snippet, (id) => [
    insertion(
      index,
      snippet.language === 'python' ? `(hookproof_at(${id}) or ` : `(globalThis.hookproof_at?.(${id}) ?? `,
    ),
    insertion(index + length, ')'),
  ]);
}

/** The probe is an argument that spreads into none. */
function atCall({ 0: { length }, index }: Token, snippet: Snippet): WayOut {
  return wayOut(index, snippet, (id) => {
    const probe =
      snippet.language === 'python' ? `*(hookproof_at(${id}) or ` : `...(globalThis.hookproof_at?.(${id}) ?? `;
    return [insertion(index + length, `${probe}[]), `)];
  });
}

function wayOut(start: number, snippet: Snippet, probe: (id: number) => Splice[]): WayOut {
  const code = skeleton(snippet);
  const lines = enclosingLines(code, start);
  const header = lines.findIndex(({ text }) => FUNCTION.test(text));
  const name = FUNCTION.exec(lines[header]?.text ?? '')
    ?.slice(1)
    .find(Boolean);
  const inside = header < 0 ? lines : lines.slice(0, header);
  const { before, after } = around({ 0: '', index: start }, code);
  const isInLine = BRANCH_IN_LINE.test(before) || /^[\w"]+\s+(if|unless)\b/.test(after);
  const branches = inside.filter(({ text }) => BRANCH.test(text));
  return {
    snippet,
    start,
    statement: inside.at(-1)?.start ?? start,
    owner: name ? { name, start: lines[header]?.start ?? 0 } : undefined,
    branch: isInLine ? start : branches[0]?.start,
    isOnError: [before, ...branches.map(({ text }) => text)].some((text) => HANDLER.test(text)),
    probe,
  };
}

/** The start of the line at `offset`, and then each line above that it is nested in. */
function enclosingLines(code: string, offset: number): { text: string; start: number }[] {
  let start = lineStart(code, offset);
  let indent = indentAt(code, offset).length;
  const lines = [{ text: code.slice(start, offset), start }];
  while (indent > 0 && start > 0) {
    const end = start - 1;
    start = lineStart(code, end);
    const text = code.slice(start, end);
    const own = text.search(/\S/);
    // The end of a header, or of a string, that runs over several lines.
    if (own < 0 || own >= indent || /^\s*(\)(?!\.catch)|")/.test(text)) continue;
    lines.push({ text, start });
    indent = own;
  }
  return lines;
}

function skeleton(snippet: Snippet): string {
  const code = skeletons.get(snippet) ?? skeletonOf(snippet);
  skeletons.set(snippet, code);
  return code;
}
