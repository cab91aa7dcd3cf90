// What the parser of bash 3.2 rejects or misreads (bash-140, parse.y).
import type { Case, CommandExpansionPart, ProcessSubstitutionPart, SyntaxNode } from 'unbash';
import { nodesOf } from '../../../core/shell/syntax.ts';
import type { Splice } from '../../../core/text/edit.ts';
import { insertion } from '../../../core/text/splices.ts';
import { type Failure, failing, replacing, type Site } from './site.ts';

type Substitution = CommandExpansionPart | ProcessSubstitutionPart;

const CASE_PATTERN = { construct: 'case', why: 'inside `$( )` needs a `(` before each pattern in bash 3.2' };
const HERE_DOCUMENT = { construct: '<<', why: 'inside `$( )` must have balanced quotes in bash 3.2' };
/** These have rules of their own, which `endOf` does not follow. */
const OTHER_QUOTING = /\$'|\$\{[^}]*['"`()]/;
/** Under `set -e`, a script with an EXIT trap ends with the status of its last command. */
const END_OF_SCRIPT = '[[ $- == *e* && $(trap -p EXIT) ]] && exit 0; exit 2;';

export function rewriteSyntax(site: Site): Splice[] {
  const { node } = site;
  if (node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution') return misread({ ...site, node });
  const construct = newSyntaxOf(node);
  return construct ? syntaxError(site, { construct }) : [];
}

function newSyntaxOf(node: SyntaxNode): string | undefined {
  switch (node.type) {
    case 'Pipeline':
      return node.operators.find((operator) => operator === '|&');
    case 'Redirect':
      return node.operator === '&>>' ? node.operator : undefined;
    case 'CaseItem':
      return node.terminator === ';;' ? undefined : node.terminator;
    case 'TestUnary':
      return ['-v', '-R'].includes(node.operator) ? `[[ ${node.operator}` : undefined;
    default:
      return undefined;
  }
}

/** Bash runs a script as far as the line with the error. It reads a substitution only when it gets there. */
function syntaxError(site: Site, failure: Failure): Splice[] {
  const { ancestors, text } = site;
  const depth = ancestors.findLastIndex(({ type }) => type === 'Script');
  const script = ancestors[depth];
  if (script?.type !== 'Script') return [];
  const read = script.commands.filter(({ pos }) => pos <= (ancestors[depth + 1]?.pos ?? 0));
  const first = read.findLast(({ pos }, index) => index === 0 || text.slice(read[index - 1]?.end, pos).includes('\n'));
  const ending = depth > 0 ? 'exit 1;' : `[[ \${BASH_SOURCE[1]-} && $- != *e* ]] && return 1; ${END_OF_SCRIPT}`;
  const report = failing(site, { ...failure, message: `syntax error near \`${failure.construct}'` });
  return first ? [insertion(first.pos, `${report}; ${ending} `)] : [];
}

/** Bash 3.2 finds the end of a substitution by counting parentheses and quotes, and not by parsing what it holds. */
function misread(site: Site<Substitution>): Splice[] {
  const { node, ancestors, text } = site;
  if (node.text.startsWith('`') || !/\bcase\b|<</.test(node.text)) return [];
  const isQuoted = ['DoubleQuoted', 'HereDocBody'].includes(ancestors.at(-1)?.type ?? '');
  const around = ancestors.slice(ancestors.findLastIndex(({ type }) => type === 'Script'));
  if (around.some(({ type }) => /^(ParameterExpansion|Arithmetic)/.test(type))) return [];
  const [pattern] = unbalancedPatterns(node.text);
  if (pattern) {
    if (!isQuoted) return syntaxError(site, CASE_PATTERN);
    const report = failing(site, { ...CASE_PATTERN, status: 1, message: 'command substitution: syntax error' });
    // The rest becomes part of the string around it.
    const end = node.text.indexOf(')', pattern.end);
    const lineBreaks = node.text.slice(0, end).replace(/[^\n]/g, '');
    return [replacing(node, `$(${lineBreaks}${report}${node.text.slice(end)}`)];
  }
  const isParsed = !ancestors.some(({ type }) => type === 'HereDocBody');
  const hasDocument = nodesOf(node.text, 'HereDoc').length > 0;
  const neverEnds =
    isParsed && hasDocument && !OTHER_QUOTING.test(node.text) && endOf(text, node.pos + 2, ')', isQuoted) === undefined;
  return neverEnds ? syntaxError(site, HERE_DOCUMENT) : [];
}

/** The `case` patterns that have no `(`, and whose innermost substitution is the one that `code` consists of. */
function unbalancedPatterns(code: string): { pos: number; end: number }[] {
  const depthOf = (ancestors: SyntaxNode[]): number => ancestors.filter(({ type }) => type === 'Script').length;
  const cases = nodesOf(code, 'Case').filter(({ ancestors }) => depthOf(ancestors) === 2);
  return cases.flatMap(({ node }) => openPatternsOf(node, code));
}

/** Each list of patterns in a `case` that has a `)` and no `(`. */
export function openPatternsOf({ items }: Case, code: string): { pos: number; end: number }[] {
  return items.flatMap(({ pattern: [first, ...others] }) =>
    first && !/\(\s*$/.test(code.slice(Math.max(0, first.pos - 20), first.pos).replace(/^.*\n/s, ''))
      ? { pos: first.pos, end: (others.at(-1) ?? first).end }
      : [],
  );
}

/** Where `parse_matched_pair` finds `closer`. */
function endOf(text: string, start: number, closer: string, inQuotes: boolean, depth = 0): number | undefined {
  if (depth > 100) return text.length;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === closer) return at;
    if (closer === "'") continue;
    const isComment = character === '#' && closer === ')' && !inQuotes && /\s/.test(text.charAt(at - 1));
    const inner = closerOf(text, at, closer);
    if (character === '\\') at++;
    else if (isComment) at = `${text}\n`.indexOf('\n', at);
    else if (inner) at = endOf(text, at + 1, inner, inQuotes || closer === '"', depth + 1) ?? text.length;
  }
  return undefined;
}

function closerOf(text: string, at: number, within: string): string | undefined {
  const character = text.charAt(at);
  if (within === '`') return undefined;
  if (character === '(') return within === ')' || text.charAt(at - 1) === '$' ? ')' : undefined;
  return (within === ')' ? `'"\`` : '`').includes(character) ? character : undefined;
}
