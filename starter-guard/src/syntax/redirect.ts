import type { Redirect, Redirection } from 'unbash';
import type { Shell } from '../shell.ts';
import { UNKNOWN } from '../unknown.ts';
import { expandParts, expandText } from './expand.ts';

const TERMINAL = /^\/dev\/(stdout|stderr|tty|fd\/[12])$/;

/** A file that takes a command's output, and the text that stays before it. */
interface Sink {
  path: string;
  earlier: string;
}

/** Follows `body` with its input and output redirected. Returns the output that no file takes. */
export function withRedirects(
  redirects: readonly Redirection[],
  shell: Shell,
  piped: string,
  body: (input: string) => string,
): string {
  let input = piped;
  let sink: Sink | undefined;
  for (const each of redirects) {
    if (each.type === 'Redirect' && each.operator !== '<') sink = openOutput(each, shell) ?? sink;
    else input = openInput(each, shell);
  }
  const output = body(input);
  if (!sink) return output;
  if (sink.path !== '/dev/null') shell.trace.written.set(sink.path, sink.earlier + output);
  return '';
}

function openInput(from: Redirection, shell: Shell): string {
  if (from.type === 'HereDoc') return from.body.parts ? expandParts(from.body.parts, shell) : from.body.text;
  const word = from.target ? expandText(from.target, shell) : '';
  if (from.type === 'HereString') return `${word}\n`;
  shell.useFile('read', word);
  return shell.textOf(word) ?? UNKNOWN;
}

/** Records the write. Only a file that takes stdout is a sink. */
function openOutput({ operator, descriptor, target }: Redirect, shell: Shell): Sink | undefined {
  const word = target ? expandText(target, shell) : '';
  const path = shell.resolve(word);
  if ((operator.endsWith('&') && /^(\d+|-)$/.test(word)) || TERMINAL.test(path)) return undefined;
  shell.useFile('write', word);
  if (descriptor?.type === 'FileDescriptor' && descriptor.value !== 1) return undefined;
  return { path, earlier: operator.endsWith('>>') ? (shell.textOf(word) ?? '') : '' };
}
