import { posix } from 'node:path';

/** Programs that run the rest of their arguments as a command, each with its options that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    timeout: '-s -k --signal --kill-after',
    time: '',
    nice: '-n --adjustment',
    nohup: '',
    stdbuf: '-i -o -e',
    command: '',
    builtin: '',
    noglob: '',
    env: '-u -C --unset --chdir',
    exec: '-a',
    sudo: '-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir',
    doas: '-u -C',
    pkexec: '--user',
    xargs: '-n -I -L -P -s -d -E -a --max-args --max-procs --delimiter --arg-file',
    watch: '-n --interval',
    setsid: '',
    ionice: '-c -n -p',
    chrt: '',
    taskset: '',
    flock: '-w -E',
    strace: '-o -e -p -s -u',
    ltrace: '-o -e -p -s -u',
    unshare: '',
    nsenter: '-t',
    script: '',
  }).map(([name, options]) => [name, options.split(' ')]),
);
/** These take one argument of their own, such as a duration, before the command. */
const TAKES_OPERAND = ['timeout', 'chrt', 'taskset', 'flock'];
/** The option whose value is a whole command. */
const COMMAND_OPTION = new Map([
  ['env', '-S'],
  ['flock', '-c'],
  ['script', '-c'],
]);
const MAX_LAYERS = 16;

/** Wrappers that leave a command's meaning alone, so that even an allow rule sees through them. */
export const NEUTRAL_WRAPPERS = ['timeout', 'time', 'nice', 'nohup', 'stdbuf', 'command', 'builtin', 'noglob'];

/** The command, then what is left as each wrapper comes off: any wrapper, or only those named. */
export function layersOf(words: string[], only?: readonly string[]): string[][] {
  const layers = [words];
  for (let inner = unwrap(words, only); inner.length > 0 && layers.length < MAX_LAYERS; inner = unwrap(inner, only)) {
    layers.push(inner);
  }
  return layers;
}

/** The command whose files and removals Claude Code checks. */
export function coreOf(words: string[]): string[] {
  return layersOf(words, [...NEUTRAL_WRAPPERS, 'env']).at(-1) ?? words;
}

function unwrap(words: string[], only?: readonly string[]): string[] {
  const program = words[0] ?? '';
  const name = only || program.endsWith('/time') ? program : program.includes('/') ? posix.basename(program) : program;
  const valued = WRAPPERS.get(name);
  if (!valued || (only && !only.includes(name)) || (name === 'command' && /^-[vV]/.test(words[1] ?? ''))) return [];

  let operands = TAKES_OPERAND.includes(name) ? 1 : 0;
  for (let index = 1; index < words.length; index++) {
    const word = words[index] ?? '';
    if (word === COMMAND_OPTION.get(name)) return (words[index + 1] ?? '').split(/\s+/);
    if (valued.includes(word)) index++;
    else if (/^(-|\w+=)/.test(word) || operands-- > 0) continue;
    else return name === 'watch' ? words.slice(index).join(' ').split(/\s+/) : words.slice(index);
  }
  return [];
}
