import { names } from './arguments.ts';
import type { ProgramRun } from './types.ts';

/** Programs, what their subcommands must match, and what their options must. */
export type CommandPattern = [programs: string, subcommands: RegExp, options?: RegExp];

const VALUED =
  names(`-n -C -R -w --namespace --context --kube-context --kubeconfig --cluster --server --profile --region
  --endpoint-url --output --query --project --account --configuration --subscription --stack --cwd --dir --prefix --repo
  --filter --workspace --registry --config --host --app --env --schema --directory --manifest-path --file`);

const SWITCH = /^--(all|quiet|yes|force|verbose|debug|recursive|topological|no-[\w-]+)$/;

/** No subcommand is this long or this far along, and the limits keep the patterns quick on a large command. */
const MAX_WORD_LENGTH = 200;
const MAX_WORDS = 24;

/**
 * The words that say what a tool is to do, such as `s3 rb s3://logs`, without options and their values. An option that
 * we do not know is taken to have a value once `wordsBeforeValues` words have gone by.
 */
function subcommandsOf({ args }: ProgramRun, wordsBeforeValues = 2): string {
  const words: string[] = [];
  for (const [index, word] of args.entries()) {
    if (word === '--') break;
    const before = args[index - 1] ?? '';
    const isValue =
      VALUED.has(before) || (words.length >= wordsBeforeValues && /^--[\w-]+$/.test(before) && !SWITCH.test(before));
    if (!isValue && /^[^-+\s]\S*$/.test(word) && word.length < MAX_WORD_LENGTH) words.push(word);
    if (words.length === MAX_WORDS) break;
  }
  return words.join(' ');
}

export function matchesCommand(run: ProgramRun, patterns: CommandPattern[]): boolean {
  const own = patterns.filter(([programs]) => ` ${programs} `.includes(` ${run.program} `));
  if (own.length === 0) return false;
  // Both readings of unknown options are tried. Each word has a space after it, so a pattern can ask for a whole one.
  const readings = [subcommandsOf(run), subcommandsOf(run, 0) || subcommandsOf(run)].map((words) =>
    `${words} `.trimStart(),
  );
  const all = ` ${run.args.map((word) => word.slice(0, MAX_WORD_LENGTH)).join(' ')} `;
  return own.some(
    ([, words, options]) => readings.some((reading) => words.test(reading)) && (options?.test(all) ?? true),
  );
}

const DRY_RUN = /^--?(help|dry-?run(=(?!false|none).*)?|what-if|preview-only|pretend|generate-cli-skeleton)$/i;

/** Whether a tool is only asked what it would do. Asking for its help counts too. */
export function isDryRun({ program, args }: ProgramRun): boolean {
  const asksForHelp = args.at(program === 'aws' ? -1 : 0) === 'help' || args.at(-1) === '-h';
  return asksForHelp || args.some((word) => DRY_RUN.test(word));
}

export const commandOf = (run: ProgramRun): string => `\`${`${run.program} ${subcommandsOf(run)}`.trim()}\``;
