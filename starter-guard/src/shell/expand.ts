import { type ParameterExpansionPart, type ParsedScript, parse, type Word, type WordPart } from 'unbash';
import { expandHome } from '../paths.ts';
import { BREAK, isKnown, mark, UNKNOWN } from '../unknown.ts';
import { type Scope, STEP } from './scope.ts';
import { walk, walkChildren } from './walk.ts';

/** The arguments that a word becomes. Wildcards stay as they are, for the guards to match. */
export function expandWord(word: Word, scope: Scope): string[] {
  const braces = word.parts?.find((part) => part.type === 'BraceExpansion');
  if (braces) {
    const [before, after] = [word.text.slice(0, braces.pos - word.pos), word.text.slice(braces.end - word.pos)];
    return alternatives(braces.text).flatMap((each) => {
      scope.trace.spend(STEP + word.text.length * 10);
      return wordsOf(before + each + after).flatMap((inner) => expandWord(inner, scope));
    });
  }
  const text = expand(word, scope, true);
  return text === '' && /["']/.test(word.text) ? [''] : text.split(BREAK).filter(Boolean);
}

/** A word where the shell does not split it, as in an assignment. */
export const expandText = (word: Word, scope: Scope): string => expand(word, scope, false).replaceAll(BREAK, ' ');

export function expandParts(parts: readonly WordPart[], scope: Scope, split = false): string {
  return parts.map((part) => expandPart(part, scope, split)).join('');
}

function expand(word: Word, scope: Scope, split: boolean): string {
  const text = word.parts ? expandParts(word.parts, scope, split) : word.value;
  return word.text.startsWith('~') ? expandHome(text.replace(/^~\+/, scope.cwd), scope.home) : text;
}

function expandPart(part: WordPart, scope: Scope, split: boolean): string {
  const result = (text: string): string => {
    scope.trace.spend(text.length);
    return split ? text.replace(/\s+/g, BREAK) : text;
  };
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(part.parts, scope);
    case 'SimpleExpansion':
      return result(variable(part.text.slice(1), scope));
    case 'ParameterExpansion':
      return result(parameter(part, scope));
    case 'CommandExpansion':
      return result(outputOf(part.script, scope));
    case 'ProcessSubstitution': {
      const path = `/dev/fd/${scope.trace.written.size + 10}`;
      scope.trace.written.set(path, outputOf(part.script, scope));
      return path;
    }
    default:
      walkChildren(part, scope, '');
      if (part.type === 'ExtendedGlob' && part.operator === '!') return '*';
      return part.type === 'ArithmeticExpansion' ? UNKNOWN : part.text;
  }
}

const outputOf = (script: ParsedScript | undefined, scope: Scope): string =>
  script ? walk(script, scope.subshell(), '').trimEnd() : UNKNOWN;

function variable(name: string, scope: Scope): string {
  if (/^[1-9]$/.test(name)) return scope.get('@')?.split(BREAK)[Number(name) - 1] ?? UNKNOWN;
  return scope.get(name === '*' ? '@' : name) ?? (/^[a-z_]/i.test(name) ? mark('variable', name) : UNKNOWN);
}

function parameter(part: ParameterExpansionPart, scope: Scope): string {
  const { operation, prefix, index } = part;
  const whole = variable(part.parameter, scope);
  const value = index && /^\d+$/.test(index.text) ? (whole.split(BREAK)[Number(index.text)] ?? whole) : whole;
  if (operation?.type === 'Default') {
    const other = expandText(operation.operand, scope);
    if (operation.operator.endsWith('+')) return other;
    if (scope.get(part.parameter)) return value;
    // `:?` and a default both rule out an empty value. Printing the result still prints the variable.
    if (operation.operator.endsWith('?')) scope.vouchFor(value);
    const standsIn = !operation.operator.endsWith('?') && /[/.]/.test(other);
    return standsIn ? other : UNKNOWN + value;
  }
  walkChildren(part, scope, '');
  if (prefix === '#') return UNKNOWN;
  if (prefix === '!') return isKnown(value) && !operation ? variable(value, scope) : UNKNOWN;
  if (operation?.type === 'Remove' && isKnown(value))
    return trimmed(value, operation.operator, operation.operand.value);
  return operation && isKnown(value) ? UNKNOWN : value;
}

/** The forms of `${name%pattern}` and `${name#pattern}` that people use on paths. */
function trimmed(value: string, operator: string, pattern: string): string {
  if (operator === '%' && pattern === '/*') return value.slice(0, Math.max(0, value.lastIndexOf('/')));
  if (operator === '##' && pattern === '*/') return value.slice(value.lastIndexOf('/') + 1);
  if (pattern.includes('*')) return UNKNOWN;
  if (operator.startsWith('%')) return pattern && value.endsWith(pattern) ? value.slice(0, -pattern.length) : value;
  return value.startsWith(pattern) ? value.slice(pattern.length) : value;
}

/** The choices in `{a,b}`. A range such as `{1..500}` gives its two ends, which stand for the rest. */
function alternatives(braces: string): string[] {
  const choices = [''];
  let depth = 0;
  for (const [token] of braces.slice(1, -1).matchAll(/\\.|'[^']*'|"[^"]*"|./gs)) {
    depth += token === '{' ? 1 : token === '}' ? -1 : 0;
    if (token === ',' && depth === 0) choices.push('');
    else choices[choices.length - 1] += token;
  }
  return choices.length > 1 ? choices : braces.slice(1, -1).split('..').slice(0, 2);
}

function wordsOf(text: string): Word[] {
  const command = parse(`: ${text}`).commands[0]?.command;
  return command?.type === 'Command' ? command.args.filter((each) => each.type === 'Word') : [];
}
