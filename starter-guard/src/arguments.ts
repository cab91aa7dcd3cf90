/** A set of names, written with spaces between them. */
export const names = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** A table whose keys each name several programs, by program. */
export function byProgram<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([programs, entry]) => [...names(programs)].map((name) => [name, entry])),
  );
}

type Option = [name: string, value?: string];

export interface Arguments {
  operands: string[];
  /** Whether any of these options is given, alone or in a cluster such as `-rf`. */
  has(...options: string[]): boolean;
  values(...options: string[]): string[];
}

/**
 * Reads a command line by the usual conventions. `valued` lists the options that take a value. With `stopAfter`,
 * options end at the operand that follows that many, as they do for a program that runs another.
 */
export function readArguments(args: string[], valued = '', stopAfter = Number.POSITIVE_INFINITY): Arguments {
  const takesValue = names(valued);
  const groups: Option[][] = [];
  const operands: string[] = [];
  let at = 0;
  const next = (): string | undefined => args[at++];
  while (at < args.length && operands.length <= stopAfter) {
    const word = next() ?? '';
    if (word === '--') break;
    if (/^-./.test(word)) groups.push(optionsIn(word, takesValue, next));
    else operands.push(word);
  }
  const given = groups.flat();
  return {
    operands: operands.concat(args.slice(at)),
    has: (...options) => given.some(([option]) => options.includes(option)),
    values: (...options) =>
      given.flatMap(([option, value]) => (options.includes(option) && value !== undefined ? [value] : [])),
  };
}

/** Reads `--name=value`, `-name` or a cluster such as `-xvf`. A value that is not in the word is the next one. */
function optionsIn(word: string, takesValue: Set<string>, next: () => string | undefined): Option[] {
  if (takesValue.has(word)) return [[word, next()]];
  if (word.startsWith('--')) {
    const equals = word.indexOf('=');
    return [equals < 0 ? [word] : [word.slice(0, equals), word.slice(equals + 1)]];
  }
  const flags: Option[] = [];
  for (let letter = 1; letter < word.length; letter++) {
    const option = `-${word[letter]}`;
    if (takesValue.has(option)) return [...flags, [option, word.slice(letter + 1) || next()]];
    flags.push([option]);
  }
  return flags;
}

const GIT_OPTIONS = '-C -c --git-dir --work-tree --namespace --config-env';

/** Separates git's own options from its subcommand. `folder` is where `-C` leads. */
export function readGit(args: string[]): { subcommand: string; rest: string[]; folder: string } {
  const { operands, values } = readArguments(args, GIT_OPTIONS, 0);
  const [written = '', ...rest] = operands;
  const alias = values('-c').find((setting) => setting.startsWith(`alias.${written}=`));
  const meaning = alias?.slice(alias.indexOf('=') + 1).replace(/^!git /, '');
  const [subcommand = '', ...first] = meaning?.split(' ') ?? [written];
  return { subcommand, rest: first.concat(rest), folder: values('-C').join('/') || '.' };
}
