// Follows a script as a shell would, without running anything. Every branch is taken, and each step gives what it
// would print, so that pipes and substitutions carry real text wherever that can be known.
import {
  type Assignment,
  type Command,
  forEachChild,
  type ParsedScript,
  parse,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { resolvePath } from '../paths.ts';
import { BREAK, startsUnknown, UNKNOWN } from '../unknown.ts';
import { execute } from './execute.ts';
import { expandParts, expandText, expandWord } from './expand.ts';
import { type Scope, STEP, Unreadable } from './scope.ts';

/** Follows text that may not be Bash, or that has unknown parts, as far as it can be read. */
export function walkText(text: string, scope: Scope, input = ''): string {
  scope.trace.spend(STEP + text.length * 10);
  return walkChildren(parse(text), scope, input);
}

export function walk(node: SyntaxNode, scope: Scope, input: string): string {
  scope.trace.spend(STEP / 10);
  switch (node.type) {
    case 'Script':
      return walkScript(node, scope, input);
    case 'Command':
      return walkCommand(node, scope, input);
    case 'Redirected':
      return redirected(node.redirects, scope, input, (text) => walk(node.command, scope, text));
    case 'Pipeline':
      return node.commands.reduce(
        (text, stage) => walk(stage, node.commands.length > 1 ? scope.subshell() : scope, text),
        input,
      );
    case 'Subshell':
      return walk(node.body, scope.subshell(), input);
    case 'Function':
      scope.trace.functions.set(node.name.value, node);
      return '';
    case 'For':
    case 'Select': {
      const values = node.wordlist?.flatMap((word) => expandWord(word, scope)) ?? scope.get('@')?.split(BREAK) ?? [];
      return repeat(values, (value) => {
        // Whatever else it is, a value that a loop runs on is not empty.
        scope.set(node.name.value, startsUnknown(value) ? UNKNOWN + value : value);
        return walk(node.body, scope, input);
      });
    }
    case 'While':
      return repeat([...new Set(input.split('\n'))].filter(Boolean), (line) => walkChildren(node, scope, line));
    case 'TestUnary':
      scope.vouchFor(expandText(node.operand, scope));
      return '';
    case 'Word':
      expandText(node, scope);
      return '';
    default:
      return walkChildren(node, scope, input);
  }
}

export function walkChildren(node: SyntaxNode, scope: Scope, input: string): string {
  let output = '';
  forEachChild(node, (child) => {
    output += walk(child, scope, input);
  });
  return output;
}

function walkScript(script: ParsedScript, scope: Scope, input: string): string {
  const [error] = script.errors ?? [];
  if (error) throw new Unreadable(`it is not valid Bash (${error.message}). Write it in plain Bash`);
  return walkChildren(script, scope, input);
}

function repeat(values: string[], body: (value: string) => string): string {
  return (values.length > 0 ? values : [UNKNOWN]).map(body).join('');
}

function walkCommand(command: Command, scope: Scope, input: string): string {
  const words = [command.name ?? [], command.args].flat().flatMap((word) => {
    if (word.type === 'Word') return expandWord(word, scope);
    return `${word.name}=${assign(word, scope)}`;
  });
  const assignments = command.prefix.filter((each) => each.type === 'Assignment');
  const own = words.length > 0 && assignments.length > 0 && words[0] !== 'read' ? scope.subshell() : scope;
  for (const each of assignments) assign(each, own);
  return redirected(command.redirects, scope, input, (text) => {
    if (words.length > 0) return execute(words, own, text);
    return assignments.length > 0 ? '' : text;
  });
}

function assign({ name, value, append }: Assignment, scope: Scope): string {
  const text =
    value.type === 'Word'
      ? expandText(value, scope)
      : value.elements.flatMap((element) => expandWord(element, scope)).join(BREAK);
  const earlier = append ? (scope.get(name) ?? '') + (value.type === 'Word' ? '' : BREAK) : '';
  scope.set(name, earlier + text);
  return text;
}

const TERMINAL = /^\/dev\/(stdout|stderr|tty|fd\/[12])$/;

function redirected(all: readonly Redirection[], scope: Scope, piped: string, body: (input: string) => string): string {
  const { actions, written } = scope.trace;
  let input = piped;
  let sink: { path: string; earlier: string } | undefined;
  for (const each of all) {
    if (each.type === 'HereDoc') {
      input = each.body.parts ? expandParts(each.body.parts, scope) : each.body.text;
      continue;
    }
    const target = each.target ? expandText(each.target, scope) : '';
    const path = resolvePath(scope.cwd, target);
    if (each.type === 'HereString') {
      input = `${target}\n`;
    } else if (each.operator === '<') {
      actions.push({ kind: 'read', path, tree: false });
      input = written.get(path) ?? UNKNOWN;
    } else if (!(each.operator.endsWith('&') && /^(\d+|-)$/.test(target)) && !TERMINAL.test(path)) {
      actions.push({ kind: 'write', path, tree: false });
      const isOutput = each.descriptor?.type !== 'FileDescriptor' || each.descriptor.value === 1;
      if (isOutput) sink = { path, earlier: each.operator.endsWith('>>') ? (written.get(path) ?? '') : '' };
    }
  }
  const output = body(input);
  if (!sink) return output;
  if (sink.path !== '/dev/null') written.set(sink.path, sink.earlier + output);
  return '';
}
