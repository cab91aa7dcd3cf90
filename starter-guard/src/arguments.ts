/** A set of names, written with spaces between them. */
export const names = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** A table whose keys each name several programs, by program. */
export function byProgram<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([programs, entry]) => [...names(programs)].map((name) => [name, entry])),
  );
}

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
  const given: [option: string, value?: string][] = [];
  const operands: string[] = [];
  let at = 0;
  for (; at < args.length && operands.length <= stopAfter; at++) {
    const word = args[at] ?? '';
    if (word === '--') {
      at++;
      break;
    }
    if (!/^-./.test(word)) {
      operands.push(word);
    } else if (takesValue.has(word)) {
      given.push([word, args[++at]]);
    } else if (word.startsWith('--')) {
      const equals = word.indexOf('=');
      given.push(equals < 0 ? [word] : [word.slice(0, equals), word.slice(equals + 1)]);
    } else {
      for (let letter = 1; letter < word.length; letter++) {
        const option = `-${word[letter]}`;
        const valueFollows = takesValue.has(option);
        given.push(valueFollows ? [option, word.slice(letter + 1) || args[++at]] : [option]);
        if (valueFollows) break;
      }
    }
  }
  return {
    operands: operands.concat(args.slice(at)),
    has: (...options) => given.some(([option]) => options.includes(option)),
    values: (...options) =>
      given.flatMap(([option, value]) => (options.includes(option) && value !== undefined ? [value] : [])),
  };
}

const GIT_OPTIONS = '-C -c --git-dir --work-tree --namespace --config-env';

/** Parts git's own options from its subcommand. `folder` is where `-C` leads. */
export function readGit(args: string[]): { subcommand: string; rest: string[]; folder: string } {
  const { operands, values } = readArguments(args, GIT_OPTIONS, 0);
  const [written = '', ...rest] = operands;
  const alias = values('-c').find((setting) => setting.startsWith(`alias.${written}=`));
  const meaning = alias?.slice(alias.indexOf('=') + 1).replace(/^!git /, '');
  const [subcommand = '', ...first] = meaning?.split(' ') ?? [written];
  return { subcommand, rest: first.concat(rest), folder: values('-C').join('/') || '.' };
}
