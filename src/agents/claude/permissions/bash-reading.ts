import { type Command, forEachChild, type HereDoc, parse, type SyntaxNode, type Word } from 'unbash';
import { memoised } from '../../../core/memo.ts';
import type { Paths } from '../../../core/paths.ts';
import { type CommandParts, MAX_DEPTH, partsOf } from '../../../core/shell/syntax.ts';
import { heredocLiteral, Variables, withoutLongMessage } from './bash-variables.ts';

/** One simple command. Unless the reading is opaque, the variables in it are replaced by their values. */
export type Subcommand = CommandParts & { hereString?: string };

/** A Bash command as Claude Code's permission checks see it. */
export interface BashReading {
  text: string;
  subcommands: Subcommand[];
  /**
   * Patterns are compared with these too: for an opaque command, its pieces that are not simple commands, such as
   * `for f in .env`; for any other, each command with its quotes removed and its variables left in.
   */
  headers: string[];
  /** For a command with a pipe, all of it with even spacing and no redirections. */
  pipeline?: string;
  /** Claude Code cannot work out every word. No allow pattern covers the command, and no path rule is applied to it. */
  opaque: boolean;
  /** It is invalid, or too long or too deep to parse. */
  broken: boolean;
  /** The types of the nodes in its syntax tree, with `Background` for a `&` and `Output` for a substitution. */
  constructs: Set<string>;
}

const OPAQUE_CONSTRUCTS = `Case Function BraceGroup Redirected Select ArithmeticFor ArithmeticCommand ArrayValue
  ProcessSubstitution BraceExpansion AnsiCQuoted LocaleString ParameterExpansion ExtendedGlob`.split(/\s+/);

/** Claude Code does not parse a longer command. */
export const MAX_PARSED_LENGTH = 10_000;

const readerFor = memoised(4, (paths) => {
  const { home, cwd }: Paths = JSON.parse(paths);
  return memoised(4, (text) =>
    text.length > MAX_PARSED_LENGTH ? readUnparsed(text) : read(text, new Variables({ HOME: home, PWD: cwd })),
  );
});

export function readBash(command: string, paths: Paths): BashReading {
  return readerFor(JSON.stringify(paths))(command);
}

function read(text: string, variables: Variables): BashReading {
  const script = parse(text);
  const { nodes, commands, isTooDeep } = walk(script, variables);
  const constructs = new Set<string>(nodes.map(constructOf));
  if (variables.hasSubstitution) constructs.add('Output');

  const broken = isTooDeep || nodes.some((node) => node.type === 'Script' && node.errors?.length);
  const opaque =
    broken ||
    variables.hasUnknownWord ||
    OPAQUE_CONSTRUCTS.some((construct) => constructs.has(construct)) ||
    /\\[ \t]/.test(unquotedPart(text)) ||
    nodes.some((node) => node.type === 'HereDoc' && !isPlainHeredoc(node, text)) ||
    commands.some(({ expanded }) => hasZshExpansion(expanded));
  return {
    text,
    subcommands: [
      ...commands.map(({ node, expanded }) => (opaque ? partsOf(node, asWritten) : expanded)),
      ...nodes.flatMap((node) => keywordCommandOf(node, text)),
    ],
    headers: [
      ...(opaque ? nodes.flatMap((node) => headerOf(node, text)) : commands.map(({ node }) => withVariables(node))),
      ...(broken ? readUnparsed(text).subcommands.map(({ words }) => words.join(' ')) : []),
    ],
    pipeline: constructs.has('Pipeline') ? respaced(script, text) : undefined,
    opaque,
    broken,
    constructs,
  };
}

interface Walk {
  /** Each node comes before its children. */
  nodes: SyntaxNode[];
  /** In the order in which they run, so `$(…)` comes before the command that holds it. */
  commands: { node: Command; expanded: Subcommand }[];
  isTooDeep: boolean;
}

/** Follows the script as the shell would, so that each command is expanded with the variables set before it. */
function walk(script: SyntaxNode, variables: Variables): Walk {
  const result: Walk = { nodes: [], commands: [], isTooDeep: false };
  const visit = (node: SyntaxNode, depth: number): void => {
    result.nodes.push(node);
    if (node.type === 'Coproc' || (node.type === 'CommandExpansion' && heredocLiteral(node.text) !== undefined)) return;
    variables.enter(node);
    if (depth < MAX_DEPTH) forEachChild(node, (child) => visit(child, depth + 1));
    else result.isTooDeep = true;
    variables.leave(node);
    if (node.type !== 'Command') return;

    const expanded = expandCommand(node, variables);
    variables.learn(expanded);
    result.commands.push({ node, expanded });
  };
  visit(script, 0);
  return result;
}

function expandCommand(node: Command, variables: Variables): Subcommand {
  const stdin = node.redirects.find(({ type }) => type === 'HereString');
  const hereString = stdin?.type === 'HereString' && stdin.target ? variables.expand(stdin.target) : undefined;
  const parts = partsOf(node, (word, isAssigned) => variables.expand(word, isAssigned));
  return { ...parts, written: parts.written.map(withoutLongMessage), hereString };
}

function constructOf(node: SyntaxNode): string {
  return node.type === 'Statement' && node.background ? 'Background' : node.type;
}

/** In zsh, a word that starts with `=` names a program. */
function hasZshExpansion({ words, written }: Subcommand): boolean {
  return words[0] !== '[' && written.some((word) => word.startsWith('='));
}

/** `time -p` and `[[ … ]]` are syntax to the shell, but commands to Claude Code. */
function keywordCommandOf(node: SyntaxNode, text: string): Subcommand[] {
  if (node.type === 'Time' && node.posix) return [subcommandOf(['time', '-p'])];
  return node.type === 'TestCommand' ? [subcommandOf(text.slice(node.pos, node.end).split(/\s+/))] : [];
}

function withVariables(node: Command): string {
  const { words, written } = partsOf(node);
  return words.filter((_, index) => withoutLongMessage(written[index] ?? '') !== '""').join(' ');
}

function headerOf(node: SyntaxNode, text: string): string[] {
  const isAssignment = node.type === 'Command' && !node.name;
  if (!isAssignment && !['For', 'Case', 'Function'].includes(node.type)) return [];
  return text.slice(node.pos, node.end).split(/\s*[;\n{)<>]/, 1);
}

/** A long command is not parsed. It is cut at every operator, even inside quotes and here-documents. */
function readUnparsed(text: string): BashReading {
  const subcommands = [...new Set(text.split(/[\n;&|()`]/))].map((piece) => {
    const words = piece.split(/[<>]/, 1).join().replace(/["']/g, '').trim().split(/\s+/);
    const start = words.findIndex((word) => !/^(\w+=|(if|then|else|elif|while|until|do|[{!])$)/.test(word));
    return subcommandOf(start < 0 ? [] : words.slice(start));
  });
  return { text, subcommands, headers: [], opaque: true, broken: true, constructs: new Set() };
}

export function unquotedPart(text: string): string {
  return text.replace(/'[^']*'|"[^"]*"/g, '');
}

function subcommandOf(words: string[]): Subcommand {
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
