import { type Command, forEachChild, type HereDoc, parse, type SyntaxNode, type Word } from 'unbash';
import { memoised } from '../../../core/memo.ts';
import type { Paths } from '../../../core/paths.ts';
import { type CommandParts, DEEPEST, partsOf } from '../../../core/shell/syntax.ts';
import { heredocLiteral, Variables, withoutLongMessage } from './bash-variables.ts';

/** One simple command. Unless the reading is opaque, the variables in it are replaced by their values. */
export type Step = CommandParts & { hereString?: string };

/** A Bash command as Claude Code's permission checks see it. */
export interface BashReading {
  text: string;
  steps: Step[];
  /** For an opaque command, its pieces that are no simple command, such as `for f in .env`. Patterns meet these too. */
  headers: string[];
  /** For a command with a pipe, all of it with even spacing and no redirections. */
  pipeline?: string;
  /** Claude Code cannot work out every word. No allow pattern covers the command, and no path rule is applied to it. */
  opaque: boolean;
  broken: boolean;
  /** The types of the nodes in its syntax tree, with `Background` for a `&` and `Output` for a substitution. */
  constructs: Set<string>;
}

const OPAQUE_CONSTRUCTS = `Case Function BraceGroup Redirected Select ArithmeticFor ArithmeticCommand ArrayValue
  ProcessSubstitution BraceExpansion AnsiCQuoted LocaleString ParameterExpansion ExtendedGlob`.split(/\s+/);

export const LONGEST_PARSED = 10_000;

const readerFor = memoised(4, (paths) => {
  const { home, cwd }: Paths = JSON.parse(paths);
  return memoised(4, (text) =>
    text.length > LONGEST_PARSED ? readCrudely(text) : read(text, new Variables({ HOME: home, PWD: cwd })),
  );
});

export function readBash(command: string, paths: Paths): BashReading {
  return readerFor(JSON.stringify(paths))(command);
}

function read(text: string, variables: Variables): BashReading {
  const found: { node: Command; step: Step }[] = [];
  const keywords: Step[] = [];
  const headers: string[] = [];
  const constructs = new Set<string>();
  let broken = false;
  let unreadable = /\\[ \t]/.test(unquotedPart(text));

  const visit = (node: SyntaxNode, depth: number): void => {
    constructs.add(node.type === 'Statement' && node.background ? 'Background' : node.type);
    if (node.type === 'Coproc' || (node.type === 'CommandExpansion' && heredocLiteral(node.text) !== undefined)) return;
    broken ||= node.type === 'Script' && Boolean(node.errors?.length);
    unreadable ||= node.type === 'HereDoc' && !isPlainHeredoc(node, text);
    if (node.type === 'Time' && node.posix) keywords.push(stepOf(['time', '-p']));
    headers.push(...headerOf(node, text));
    if (node.type === 'TestUnary') variables.expand(node.operand);
    if (node.type === 'TestCommand') keywords.push(stepOf(text.slice(node.pos, node.end).split(/\s+/)));
    if (node.type === 'For') {
      for (const word of node.wordlist ?? []) variables.expand(word);
      variables.forget(node.name.value);
    }
    if (depth < DEEPEST) forEachChild(node, (child) => visit(child, depth + 1));
    else broken = true;
    // What is set after `&&` or `||` may or may not be set once the list ends.
    for (const part of node.type === 'AndOr' ? node.commands.slice(1) : []) {
      if (part.type === 'Command' && !part.name)
        for (const { name } of partsOf(part).assignments) variables.forget(name);
    }
    if (node.type !== 'Command') return;

    const fed = node.redirects.find(({ type }) => type === 'HereString');
    const hereString = fed?.type === 'HereString' && fed.target ? variables.expand(fed.target) : undefined;
    const step = { ...partsOf(node, (word, isAssigned) => variables.expand(word, isAssigned)), hereString };
    // In zsh, a word that starts with `=` names a program.
    unreadable ||= step.words[0] !== '[' && step.written.some((word) => word.startsWith('='));
    step.written = step.written.map(withoutLongMessage);
    variables.learn(step);
    found.push({ node, step });
  };
  const script = parse(text);
  visit(script, 0);

  if (variables.substituted) constructs.add('Output');
  const opaque = broken || unreadable || variables.gaveUp || OPAQUE_CONSTRUCTS.some((each) => constructs.has(each));
  const steps = [...found.map(({ node, step }) => (opaque ? partsOf(node, asWritten) : step)), ...keywords];
  return {
    text,
    steps,
    headers: [
      ...(opaque ? headers : []),
      ...(broken ? readCrudely(text).steps.map(({ words }) => words.join(' ')) : []),
    ],
    pipeline: constructs.has('Pipeline') ? respaced(script, text) : undefined,
    opaque,
    broken,
    constructs,
  };
}

function headerOf(node: SyntaxNode, text: string): string[] {
  const isAssignment = node.type === 'Command' && !node.name;
  if (!isAssignment && !['For', 'Case', 'Function'].includes(node.type)) return [];
  return text.slice(node.pos, node.end).split(/\s*[;\n{)<>]/, 1);
}

/** A long command is not parsed. It is cut at every operator, even inside quotes and here-documents. */
function readCrudely(text: string): BashReading {
  const steps = [...new Set(text.split(/[\n;&|()`]/))].map((piece) => {
    const words = piece.split(/[<>]/, 1).join().replace(/["']/g, '').trim().split(/\s+/);
    const start = words.findIndex((word) => !/^(\w+=|(if|then|else|elif|while|until|do|[{!])$)/.test(word));
    return stepOf(start < 0 ? [] : words.slice(start));
  });
  return { text, steps, headers: [], opaque: true, broken: true, constructs: new Set() };
}

export function unquotedPart(text: string): string {
  return text.replace(/'[^']*'|"[^"]*"/g, '');
}

function stepOf(words: string[]): Step {
  return { words, written: words, assignments: [], redirects: [] };
}

function asWritten({ text, value }: Word): string {
  return text.startsWith("$'") ? text : value;
}

/** A here-document is read only if its marker is quoted, and ends its line. */
function isPlainHeredoc({ delimiter }: HereDoc, text: string): boolean {
  return delimiter?.quoted === true && /^[ \t]*\n/.test(text.slice(delimiter.end, delimiter.end + 80));
}

function respaced(node: SyntaxNode, text: string): string {
  switch (node.type) {
    case 'Script':
      return node.commands.map(({ command }) => respaced(command, text)).join('; ');
    case 'AndOr':
    case 'Pipeline':
      return node.commands
        .map((part, index) => `${respaced(part, text)} ${node.operators[index] ?? ''}`)
        .join(' ')
        .trim();
    case 'Command':
      return partsOf(node).written.join(' ');
    default:
      return text.slice(node.pos, node.end);
  }
}
