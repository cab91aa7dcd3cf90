// A hook's code with a probe at each refusal.
import { canRefuse } from '../../agents/claude/hooks/reach.ts';
import { groupBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import type { Location } from '../../core/location.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion, lineStart, spliced } from '../../core/text/splices.ts';
import { wholeFile } from '../../hook-source/edit/quoting.ts';
import { type Snippet, snippetOf, withEmbedded } from '../../hook-source/edit/snippets.ts';
import { type Language, languageRunBy, takesCode } from '../../hook-source/languages.ts';
import { findRefusals } from './find.ts';
import { comparisonProbes } from './probes.ts';
import type { WayOut } from './way-out.ts';

/** A place in a hook's code that blocks, or means to. */
export interface Refusal extends Location {
  /** Tells apart two on one line. */
  key: string;
  exitCode?: number;
  isFilter?: boolean;
  /** It is an answer that refuses nothing. The search looks for those too, since Claude Code may drop them. */
  isRemark?: boolean;
  /** Its language has no probes. */
  isUntraced?: boolean;
}

export interface Script {
  file: string;
  text: string;
  language: Language | undefined;
}

export interface ProbedCode {
  /** A probe reports its refusal's index. */
  refusals: Refusal[];
  hook: Hook;
  files: Record<string, string>;
}

/** The name under which the hook's own command is edited. */
const COMMAND = '';
const TRACED = ['shell', 'python', 'javascript'];

export function probedCode(hook: Hook, scripts: Script[]): ProbedCode {
  const codeAt = hook.args?.findIndex((_, index) => takesCode(hook.args?.[index - 1])) ?? -1;
  const command: Script = hook.args
    ? { file: COMMAND, text: hook.args[codeAt] ?? '', language: languageRunBy([hook.command]) }
    : { file: COMMAND, text: hook.command, language: 'shell' };
  const texts = new Map([...scripts, command].map(({ file, text }) => [file, text]));
  const snippets = [...scripts, command]
    .flatMap(({ file, text, language }) => snippetOf(wholeFile(file, text), language, file === COMMAND))
    .flatMap(withEmbedded);

  // On an event that cannot be refused, a failing exit code is an error and no answer.
  const found = canRefuse(hook.event)
    ? findRefusals(snippets)
    : findRefusals(snippets).flatMap((each): WayOut | [] => (each.exitCode ? [] : { ...each, only: 'remark' }));
  const edits = [
    ...snippets.flatMap((snippet) => snippet.edit(comparisonProbes(snippet))),
    ...found.flatMap(({ snippet, probe }, id) => (isTraced(snippet) ? snippet.edit(probe(id)) : [])),
  ];
  const changed = groupBy(edits, ({ file }) => file).map((group) => {
    const [{ file }] = group;
    return [file, spliced(texts.get(file) ?? '', group as Splice[])];
  });
  const { [COMMAND]: code = command.text, ...files } = Object.fromEntries(changed);
  const start = hook.args ? { args: hook.args.map((word, at) => (at === codeAt ? code : word)) } : { command: code };
  return { refusals: found.map((each) => refusalAt(each, texts, hook)), hook: { ...hook, ...start }, files };
}

function isTraced({ language }: Snippet): boolean {
  return TRACED.includes(language);
}

function refusalAt(
  { snippet, start, exitCode, isFilter, only }: WayOut,
  texts: Map<string, string>,
  hook: Hook,
): Refusal {
  const [{ file, start: offset }] = snippet.edit([insertion(start, '')]) as [Splice & { file: string }];
  const text = texts.get(file) ?? '';
  const inFile = { file, line: text.slice(0, offset).split('\n').length, column: offset - lineStart(text, offset) + 1 };
  const place = file === COMMAND ? (hook.fields.command ?? hook.location) : inFile;
  return {
    ...place,
    key: `${file || hook.id} ${offset}`,
    exitCode,
    isFilter,
    isRemark: only === 'remark',
    isUntraced: !isTraced(snippet),
  };
}
