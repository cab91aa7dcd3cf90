import { type Command, forEachChild, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { memoised } from './memo.ts';
import { type CommandParts, partsOf } from './shell.ts';
import type { Place } from './types.ts';

/** One simple command. Unless the reading is opaque, the variables in it are replaced by their values. */
export type Step = CommandParts;

/** A Bash command as Claude Code's permission checks see it. */
export interface BashReading {
  steps: Step[];
  /** The text without its redirections, whole and cut at each pipe. */
  wholes: string[];
  /** Claude Code cannot work out every word. No allow pattern covers the command, and no path rule is applied to it. */
  opaque: boolean;
  broken: boolean;
  /** The types of the nodes in its syntax tree, and `Background` for a `&`. */
  constructs: Set<string>;
}

/** Stands for text that is known only when the command runs. */
const UNKNOWN = '\uE000';
const OPAQUE_NODES = new Set(
  `Case Function BraceGroup Redirected Select ArithmeticFor ArithmeticCommand ProcessSubstitution BraceExpansion
  AnsiCQuoted LocaleString ParameterExpansion ExtendedGlob ArrayValue`.split(/\s+/),
);
/** Variables that hold nothing harmful, and so may stand inside a longer string. */
const TAME_VARIABLE =
  /^([?$!#0-9-]|USER|LOGNAME|SHELL|PATH|HOSTNAME|UID|EUID|PPID|RANDOM|SECONDS|LINENO|TMPDIR|OLDPWD)$/;
const DECLARATIONS = ['export', 'local', 'declare', 'readonly', 'typeset'];

const cached = memoised(8, (key): BashReading => {
  const [home = '', cwd = ''] = key.split('\0', 2);
  return read(
    key.slice(home.length + cwd.length + 2),
    new Map([
      ['HOME', home],
      ['PWD', cwd],
    ]),
  );
});

export function readBash(command: string, { home, cwd }: Place): BashReading {
  return cached(`${home}\0${cwd}\0${command}`);
}

function read(command: string, variables: Map<string, string>): BashReading {
  const commands: Command[] = [];
  const resolved: Step[] = [];
  const constructs = new Set<string>();
  const cuts: Cut[] = [];
  let [opaque, broken] = [/\\[ \t]/.test(command.replace(/'[^']*'|"[^"]*"/g, '')), false];

  const expandPart = (part: WordPart, quoted: boolean): string => {
    if (part.type === 'DoubleQuoted') {
      const text = part.parts.map((child) => expandPart(child, true)).join('');
      opaque ||= text === UNKNOWN && !assigning;
      return text;
    }
    if (part.type === 'CommandExpansion') {
      const literal = /^\$\(\s*cat\s*<<-?\s*(['"])(\w+)\1\n(.*)\n\s*\2\s*\)$/s.exec(part.text)?.[3];
      opaque ||= !quoted && !assigning;
      hasSubstitution ||= literal === undefined;
      return literal ?? UNKNOWN;
    }
    if (part.type !== 'SimpleExpansion') return 'value' in part ? part.value : part.text;
    const name = part.text.slice(1);
    const value = variables.get(name) ?? (TAME_VARIABLE.test(name) ? UNKNOWN : undefined);
    opaque ||= value === undefined || (!quoted && !assigning && /^$|[\s*?[\uE000]/.test(value));
    return value ?? UNKNOWN;
  };
  let [assigning, hasSubstitution] = [false, false];
  const expand = (word: Word): string => {
    assigning = command[word.pos - 1] === '=';
    return word.parts?.map((part) => expandPart(part, false)).join('') ?? word.value;
  };

  const visit = (node: SyntaxNode, nested: boolean): void => {
    constructs.add(node.type === 'Statement' && node.background ? 'Background' : node.type);
    if (node.type === 'Coproc') {
      opaque = true;
      return;
    }
    opaque ||= OPAQUE_NODES.has(node.type) || (node.type === 'HereDoc' && !node.delimiter?.quoted);
    broken ||= node.type === 'Script' && Boolean(node.errors?.length);
    if (node.type === 'For') variables.set(node.name.value, UNKNOWN);
    if (node.type === 'For') node.wordlist?.forEach(expand);
    if (node.type === 'HereString' && node.target) expand(node.target);
    if (!nested) cuts.push(...cutsIn(node));
    const isLiteral = node.type === 'CommandExpansion' && /^\$\(\s*cat\s*<<-?\s*['"]\w+['"]\n/.test(node.text);
    if (!isLiteral) forEachChild(node, (child) => visit(child, nested || node.type === 'Word'));
    if (node.type !== 'Command') return;

    const step = partsOf(node, expand);
    commands.push(node);
    resolved.push(step);
    remember(step, variables);
  };
  visit(parse(command), false);

  opaque ||= broken;
  if (hasSubstitution) constructs.add('Unknown');
  const steps = opaque ? commands.map((node) => partsOf(node, asWritten)) : resolved;
  return { steps, wholes: wholesOf(command, cuts), opaque, broken, constructs };
}

function asWritten({ text, value }: Word): string {
  return text.startsWith("$'") ? text : value;
}

function remember({ words: [program, ...args], assignments }: Step, variables: Map<string, string>): void {
  if (program === undefined) for (const { name, value } of assignments) variables.set(name, value);
  if (program === 'read') for (const name of args) variables.set(name, UNKNOWN);
  if (program === 'cd') variables.delete('PWD');
  for (const word of DECLARATIONS.includes(program ?? '') ? args : []) {
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(word) ?? [];
    if (name) variables.set(name, value);
  }
}

/** A stretch of the text that is left out, with what stands in its place. */
type Cut = [start: number, end: number, mark: string];

function cutsIn(node: SyntaxNode): Cut[] {
  if (node.type === 'Redirect' && node.operator !== '<') return [[node.pos, node.end, '']];
  if (node.type !== 'Pipeline') return [];
  return node.commands.slice(1).map((next, index) => [node.commands[index]?.end ?? 0, next.pos, '\0']);
}

function wholesOf(command: string, cuts: Cut[]): string[] {
  let [text, position] = ['', 0];
  for (const [start, end, mark] of cuts.sort(([a], [b]) => a - b)) {
    text += `${command.slice(position, start).trimEnd()}${mark && `${mark}${command.slice(start, end)}${mark}`}`;
    position = end;
  }
  const pieces = (text + command.slice(position)).split('\0');
  return [...new Set([pieces.join(''), ...pieces.filter((_, index) => index % 2 === 0)].map((piece) => piece.trim()))];
}
