// Follows a script as a shell would, without running anything. Every branch is taken, and each step returns what it
// would print, so that pipes and substitutions carry real text wherever that can be known.
import type { Assignment, Command, ParsedScript, SyntaxNode } from 'unbash';
import type { Shell } from '../shell.ts';
import { STEP, UnreadableCall } from '../trace.ts';
import { BREAK, startsUnknown, UNKNOWN } from '../unknown.ts';
import { expandText, expandWord } from './expand.ts';
import { withRedirects } from './redirect.ts';

export function walk(node: SyntaxNode, shell: Shell, input: string): string {
  shell.trace.spend(STEP / 10);
  switch (node.type) {
    case 'Script':
      return walkScript(node, shell, input);
    case 'Command':
      return walkCommand(node, shell, input);
    case 'Redirected':
      return withRedirects(node.redirects, shell, input, (text) => walk(node.command, shell, text));
    case 'Pipeline':
      return node.commands.reduce(
        (text, stage) => walk(stage, node.commands.length > 1 ? shell.subshell() : shell, text),
        input,
      );
    case 'Subshell':
      return walk(node.body, shell.subshell(), input);
    case 'Function':
      shell.trace.functions.set(node.name.value, node);
      return '';
    case 'For':
    case 'Select': {
      const values = node.wordlist?.flatMap((word) => expandWord(word, shell)) ?? shell.get('@')?.split(BREAK) ?? [];
      return repeat(values, (value) => {
        // Whatever else it is, a value that a loop runs on is not empty.
        shell.set(node.name.value, startsUnknown(value) ? UNKNOWN + value : value);
        return walk(node.body, shell, input);
      });
    }
    case 'While':
      return repeat([...new Set(input.split('\n'))].filter(Boolean), (line) => shell.walkChildren(node, line));
    case 'TestUnary':
      shell.noteTested(expandText(node.operand, shell));
      return '';
    case 'Word':
      expandText(node, shell);
      return '';
    default:
      return shell.walkChildren(node, input);
  }
}

function walkScript(script: ParsedScript, shell: Shell, input: string): string {
  const [error] = script.errors ?? [];
  if (error) throw new UnreadableCall(`it is not valid Bash (${error.message}). Write it in plain Bash`);
  return shell.walkChildren(script, input);
}

function repeat(values: string[], body: (value: string) => string): string {
  return (values.length > 0 ? values : [UNKNOWN]).map(body).join('');
}

function walkCommand(command: Command, shell: Shell, input: string): string {
  const words = [command.name ?? [], command.args].flat().flatMap((word) => {
    if (word.type === 'Word') return expandWord(word, shell);
    return `${word.name}=${assign(word, shell)}`;
  });
  const assignments = command.prefix.filter((each) => each.type === 'Assignment');
  const own = words.length > 0 && assignments.length > 0 && words[0] !== 'read' ? shell.subshell() : shell;
  for (const each of assignments) assign(each, own);
  return withRedirects(command.redirects, shell, input, (text) => {
    if (words.length > 0) return own.execute(words, text);
    return assignments.length > 0 ? '' : text;
  });
}

function assign({ name, value, append }: Assignment, shell: Shell): string {
  const text =
    value.type === 'Word'
      ? expandText(value, shell)
      : value.elements.flatMap((element) => expandWord(element, shell)).join(BREAK);
  const earlier = append ? (shell.get(name) ?? '') + (value.type === 'Word' ? '' : BREAK) : '';
  shell.set(name, earlier + text);
  return text;
}
