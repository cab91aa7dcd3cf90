// `echo` of JSON. Under `sh`, or with `-e`, it turns the escapes in JSON into the characters that they stand for.

import type { Command, SyntaxNode, Word } from 'unbash';
import { PLAIN_SHELLS } from '../../core/shell/shells.ts';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion } from '../../core/text/splices.ts';
import { languageRunBy } from '../languages.ts';
import { divertsOutput } from './prints.ts';

export interface Echo {
  start: number;
  text: string;
  /** It hands the hook's `input` to another program, or prints the hook's `answer`. */
  prints: 'input' | 'answer';
  /** Turns it into `printf`. With `%b`, that reads escapes as `echo -e` was meant to. */
  asPrintf(conversion?: '%s' | '%b'): Splice[];
}

const EXPANSION_ALONE = /^"?\$(\w+|\{[^{}]*\}|\([\s\S]*\))"?$/;
const READS_STDIN = /\$\(\s*(cat\s*(-|\/dev\/stdin)?\s*(2>[^)]*)?\)|<\s*\/dev\/stdin|jq\b)/;

/** `shell` is the program that runs the script. */
export function escapeReadingEchoes(script: string, shell: string): Echo[] {
  const fromInput = variablesFromInput(script);
  return nodesOf(script, 'Command').flatMap(({ node, ancestors }): Echo[] => {
    const [name, ...args] = commandWords(node);
    const options = args.filter(({ text }, index) => index === 0 && /^-[neE]+$/.test(text));
    const [word, ...more] = args.slice(options.length);
    const hasDashE = options.some(({ text }) => text.includes('e'));
    if (name?.text !== 'echo' || !word || more.length > 0 || !(hasDashE || PLAIN_SHELLS.includes(shell))) return [];

    const isInput = passesInput(word, nextInPipe(node, ancestors), fromInput);
    if (!isInput && !printsAnswer(word, [...ancestors, node], hasDashE)) return [];
    const newline = options.some(({ text }) => text.includes('n')) ? '' : '\\n';
    // A script with no single quote may itself stand in single quotes.
    const quote = script.includes("'") || script.includes('\n') ? "'" : '"';
    const asPrintf: Echo['asPrintf'] = (conversion = '%s') => [
      { start: name.pos, end: (options[0] ?? name).end, text: `printf ${quote}${conversion}${newline}${quote}` },
      ...(word.text.startsWith('$') ? [insertion(word.pos, '"'), insertion(word.end, '"')] : []),
    ];
    const text = script.slice(name.pos, word.end);
    return [{ start: name.pos, text, prints: isInput ? 'input' : 'answer', asPrintf }];
  });
}

function nextInPipe(command: Command, ancestors: SyntaxNode[]): SyntaxNode | undefined {
  const parent = ancestors.at(-1);
  return parent?.type === 'Pipeline' ? parent.commands[parent.commands.indexOf(command) + 1] : undefined;
}

/** Any other variable may hold a `\n` that is meant as a line break. */
function passesInput({ text }: Word, next: SyntaxNode | undefined, fromInput: Set<string>): boolean {
  if (!next || !EXPANSION_ALONE.test(text)) return false;
  const program = (next.type === 'Command' && next.name?.value) || '';
  return program === 'jq' || languageRunBy([program]) !== undefined || holdsInput(text, fromInput);
}

function printsAnswer({ text, value }: Word, chain: SyntaxNode[], hasDashE: boolean): boolean {
  if (chain.some((node, depth) => divertsOutput(node, chain[depth + 1]))) return false;
  if (EXPANSION_ALONE.test(text)) return /json|jq|out|res|answer|decision/i.test(text);
  return /^\s*\{(\s|\\[nt])*"/.test(value) && (hasDashE || /[\\$]/.test(value));
}

function variablesFromInput(script: string): Set<string> {
  const names = new Set(
    [...script.matchAll(/^\s*(?:IFS= )?read (?:-r )?(\w+)\s*(?:$|;|\|\|)/gm)].map(([, name = '']) => name),
  );
  for (const { node } of nodesOf(script, 'Assignment')) {
    const text = node.value.type === 'Word' ? node.value.text : '';
    if (EXPANSION_ALONE.test(text) && holdsInput(text, names)) names.add(node.name);
  }
  return names;
}

function holdsInput(text: string, variables: Set<string>): boolean {
  return READS_STDIN.test(text) || [...text.matchAll(/\$\{?(\w+)/g)].some(([, name = '']) => variables.has(name));
}
