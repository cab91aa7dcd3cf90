// Programs that run the rest of their arguments as a command.
import { posix } from 'node:path';

export interface Wrapper {
  /** Its options that take a value. */
  valued: readonly string[];
  /** How many arguments of its own, such as a duration, come before the command. */
  operands?: number;
  /** The option whose value is a whole command. */
  commandOption?: string;
  /** It reads stdin itself, so the command never sees it. */
  takesStdin?: true;
}

const taking = (options = '', rest: Omit<Wrapper, 'valued'> = {}): Wrapper => ({
  valued: options.split(' ').filter(Boolean),
  ...rest,
});

export const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries({
    timeout: taking('-s -k --signal --kill-after', { operands: 1 }),
    time: taking(),
    nice: taking('-n --adjustment'),
    nohup: taking(),
    stdbuf: taking('-i -o -e'),
    command: taking(),
    builtin: taking(),
    noglob: taking(),
    env: taking('-u -C --unset --chdir', { commandOption: '-S' }),
    exec: taking('-a'),
    sudo: taking('-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir'),
    doas: taking('-u -C'),
    pkexec: taking('--user'),
    xargs: taking('-n -I -L -P -s -d -E -a --max-args --max-procs --delimiter --arg-file', { takesStdin: true }),
    watch: taking('-n --interval'),
    setsid: taking(),
    ionice: taking('-c -n -p'),
    chrt: taking('', { operands: 1 }),
    taskset: taking('', { operands: 1 }),
    flock: taking('-w -E', { operands: 1, commandOption: '-c' }),
    strace: taking('-o -e -p -s -u'),
    ltrace: taking('-o -e -p -s -u'),
    unshare: taking(),
    nsenter: taking('-t'),
    script: taking('', { commandOption: '-c' }),
  }),
);

const ASSIGNMENT = /^\w+=/;

/** The index at which a wrapper's command starts, or at which its `commandOption` stands. Undefined if it runs none. */
export function commandIndex(
  words: readonly string[],
  { valued, operands = 0, commandOption }: Wrapper,
): number | undefined {
  // `command -v jq` only looks a program up.
  if (posix.basename(words[0] ?? '') === 'command' && /^-[vV]/.test(words[1] ?? '')) return undefined;
  let own = operands;
  for (let index = 1; index < words.length; index++) {
    const word = words[index] ?? '';
    if (word === commandOption) return index;
    if (valued.includes(word)) index++;
    else if (!word.startsWith('-') && !ASSIGNMENT.test(word) && own-- <= 0) return index;
  }
  return undefined;
}

const CHANGES_FOLDER = ['-C', '-D', '--chdir'];

/**
 * The index of the program that gets a command's stdin, past any wrappers. It stops at a wrapper with an option that
 * is not listed here, since the next word may be that option's value, and at one that changes what a path means.
 */
export function programIndex(words: readonly string[]): number {
  for (let start = 0; ; ) {
    // A project's own `scripts/watch` is no wrapper.
    const wrapper = WRAPPERS.get(words[start]?.replace(/^(\/usr)?\/bin\//, '') ?? '');
    const inner = wrapper && !wrapper.takesStdin ? commandIndex(words.slice(start), wrapper) : undefined;
    if (!wrapper || inner === undefined) return start;
    const options = words.slice(start, start + inner + 1).filter((word) => word.startsWith('-'));
    if (options.some((option) => !wrapper.valued.includes(option) || CHANGES_FOLDER.includes(option))) return start;
    start += inner;
  }
}
