import { type ParameterExpansionPart, type ParsedScript, parse, type Word, type WordPart } from 'unbash';
import { depthChange } from '../brackets.ts';
import { expandHome } from '../paths.ts';
import type { Shell } from '../shell.ts';
import { STEP } from '../trace.ts';
import { BREAK, isKnown, mark, UNKNOWN } from '../unknown.ts';

/** The arguments that a word becomes. Wildcards stay as they are, for the guards to match. */
export function expandWord(word: Word, shell: Shell): string[] {
  const braces = word.parts?.find((part) => part.type === 'BraceExpansion');
  if (braces) {
    const [before, after] = [word.text.slice(0, braces.pos - word.pos), word.text.slice(braces.end - word.pos)];
    return alternatives(braces.text).flatMap((each) => {
      shell.trace.spend(STEP + word.text.length * 10);
      return parseWords(before + each + after).flatMap((inner) => expandWord(inner, shell));
    });
  }
  const text = expand(word, shell, true);
  return text === '' && /["']/.test(word.text) ? [''] : text.split(BREAK).filter(Boolean);
}

/** A word where the shell does not split it, as in an assignment. */
export const expandText = (word: Word, shell: Shell): string => expand(word, shell, false).replaceAll(BREAK, ' ');

export function expandParts(parts: readonly WordPart[], shell: Shell, split = false): string {
  return parts.map((part) => expandPart(part, shell, split)).join('');
}

function expand(word: Word, shell: Shell, split: boolean): string {
  const text = word.parts ? expandParts(word.parts, shell, split) : word.value;
  return word.text.startsWith('~') ? expandHome(text.replace(/^~\+/, shell.cwd), shell.home) : text;
}

function expandPart(part: WordPart, shell: Shell, split: boolean): string {
  const result = (text: string): string => {
    shell.trace.spend(text.length);
    return split ? text.replace(/\s+/g, BREAK) : text;
  };
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(part.parts, shell);
    case 'SimpleExpansion':
      return result(variable(part.text.slice(1), shell));
    case 'ParameterExpansion':
      return result(parameter(part, shell));
    case 'CommandExpansion':
      return result(outputOf(part.script, shell));
    case 'ProcessSubstitution': {
      const path = `/dev/fd/${shell.trace.written.size + 10}`;
      shell.trace.written.set(path, outputOf(part.script, shell));
      return path;
    }
    default:
      shell.walkChildren(part);
      if (part.type === 'ExtendedGlob' && part.operator === '!') return '*';
      return part.type === 'ArithmeticExpansion' ? UNKNOWN : part.text;
  }
}

const outputOf = (script: ParsedScript | undefined, shell: Shell): string =>
  script ? shell.subshell().walk(script).trimEnd() : UNKNOWN;

function variable(name: string, shell: Shell): string {
  if (/^[1-9]$/.test(name)) return shell.get('@')?.split(BREAK)[Number(name) - 1] ?? UNKNOWN;
  return shell.get(name === '*' ? '@' : name) ?? (/^[a-z_]/i.test(name) ? mark('variable', name) : UNKNOWN);
}

function parameter(part: ParameterExpansionPart, shell: Shell): string {
  const { operation, prefix, index } = part;
  const whole = variable(part.parameter, shell);
  const value = index && /^\d+$/.test(index.text) ? (whole.split(BREAK)[Number(index.text)] ?? whole) : whole;
  if (operation?.type === 'Default') return withDefault(part.parameter, value, operation, shell);
  shell.walkChildren(part);
  if (prefix === '#') return UNKNOWN;
  if (prefix === '!') return isKnown(value) && !operation ? variable(value, shell) : UNKNOWN;
  if (operation?.type === 'Remove' && isKnown(value))
    return trimmed(value, operation.operator, operation.operand.value);
  return operation && isKnown(value) ? UNKNOWN : value;
}

/** `${name:-word}`, `${name:=word}`, `${name:+word}` and `${name:?word}`, with or without the colon. */
function withDefault(
  name: string,
  value: string,
  { operator, operand }: { operator: string; operand: Word },
  shell: Shell,
): string {
  const word = expandText(operand, shell);
  if (operator.endsWith('+')) return word;
  if (shell.get(name)) return value;
  if (operator.endsWith('?')) shell.noteTested(value);
  else if (/[/.]/.test(word)) return word;
  // `:?` and a default both rule out an empty value. Printing the result still prints the variable.
  return UNKNOWN + value;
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
    depth += depthChange(token, '{', '}');
    if (token === ',' && depth === 0) choices.push('');
    else choices[choices.length - 1] += token;
  }
  return choices.length > 1 ? choices : braces.slice(1, -1).split('..').slice(0, 2);
}

function parseWords(text: string): Word[] {
  const command = parse(`: ${text}`).commands[0]?.command;
  return command?.type === 'Command' ? command.args.filter((each) => each.type === 'Word') : [];
}
