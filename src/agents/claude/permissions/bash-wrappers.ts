// The wrappers and shells that Claude Code is measured to see through. They are named here one by one,
// so that a program added to the lists in core changes no verdict.
import { posix } from 'node:path';
import { commandIndex, WRAPPERS } from '../../../core/shell/wrappers.ts';

/** These leave a command's meaning alone, so even an allow rule sees through them. */
export const NEUTRAL_WRAPPERS = ['timeout', 'time', 'nice', 'nohup', 'stdbuf', 'command', 'builtin', 'noglob'];

/** Deny rules, ask rules and a hook's `if` see through all of these. */
export const KNOWN_WRAPPERS = [
  ...NEUTRAL_WRAPPERS,
  ...`env exec sudo doas pkexec xargs watch setsid ionice chrt taskset flock
  strace ltrace unshare nsenter script`.split(/\s+/),
];

/** The shells whose `-c` script is searched for `rm`. */
const KNOWN_SHELLS = ['sh', 'ash', 'dash', 'bash', 'rbash', 'zsh', 'ksh', 'mksh', 'hush'];

const DURATION = String.raw`\d+(\.\d+)?[smhd]?`;
const TIMEOUT_OPTION = String.raw`--(foreground|preserve-status|verbose)|-v|(-[ks] ?|--(kill-after|signal)[ =])[\w.+-]+`;

/** These come off only if their own arguments, each followed by a space, have this form. */
const ARGUMENT_FORMS = new Map(
  Object.entries({
    timeout: new RegExp(`^((${TIMEOUT_OPTION}) )*(-- )?${DURATION} $`),
    nice: /^((-n -?|-)\d+ )?(-- )?$/,
    stdbuf: /^(-\S+ )*$/,
    taskset: /^(-\S+ )*(0x[\da-f]+|[\d,-]*) $/i,
    chrt: /^(-\S+ )*\d* $/,
  }),
);

const MAX_LAYERS = 16;

/** The command, then what is left as each wrapper comes off: any known wrapper, or only those named. */
export function layersOf(words: string[], only?: readonly string[]): string[][] {
  const layers = [words];
  for (let inner = unwrap(words, only); inner.length > 0 && layers.length < MAX_LAYERS; inner = unwrap(inner, only)) {
    layers.push(inner);
  }
  return layers;
}

/** The command whose files and removals Claude Code checks. */
export function innerCommand(words: string[]): string[] {
  return layersOf(words, [...NEUTRAL_WRAPPERS, 'env']).at(-1) ?? words;
}

export function isKnownShell(program: string): boolean {
  return KNOWN_SHELLS.includes(program.slice(program.lastIndexOf('/') + 1));
}

function unwrap(words: string[], only?: readonly string[]): string[] {
  const program = words[0] ?? '';
  // A wrapper called by its path, such as /usr/bin/env, comes off only without `only`. /usr/bin/time never does.
  const name = only || program.endsWith('/time') ? program : posix.basename(program);
  const wrapper = (only ?? KNOWN_WRAPPERS).includes(name) ? WRAPPERS.get(name) : undefined;
  const start = wrapper && commandIndex(words, wrapper);
  if (start === undefined) return [];
  const ownArguments = [...words.slice(1, start), ''].join(' ');
  if (ARGUMENT_FORMS.get(name)?.test(ownArguments) === false) return [];

  // A command that is given as one string is split at white space, whatever quotes it holds.
  if (words[start] === wrapper?.commandOption) return (words[start + 1] ?? '').split(/\s+/);
  return name === 'watch' ? words.slice(start).join(' ').split(/\s+/) : words.slice(start);
}
