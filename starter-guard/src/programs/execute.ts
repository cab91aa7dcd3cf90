import { fileUses } from '../files/by-program.ts';
import { nameOf } from '../paths.ts';
import type { Shell } from '../shell.ts';
import { STEP } from '../trace.ts';
import type { ProgramRun } from '../types.ts';
import { BREAK, mark, UNKNOWN } from '../unknown.ts';
import { runBuiltIn } from './built-ins.ts';
import { launch } from './launch.ts';
import { knownOutput } from './output.ts';

/** Records what one command would do, and returns what it would print. */
export function execute(words: string[], shell: Shell, input: string): string {
  const [path = '', ...args] = words;
  const { trace, cwd } = shell;
  trace.spend(words.reduce((sum, word) => sum + word.length + 10, STEP + input.length));
  const files = writtenFiles(args, shell);
  const run: ProgramRun = { kind: 'run', program: programName(path), args, input, files, cwd, shown: false };
  const ownOutput = `${mark('output', String(trace.actions.push(run) - 1))}\n`;

  const followed = callFunction(path, run, shell) ?? runBuiltIn(run, shell) ?? launch(path, run, shell);
  if (followed !== undefined) return followed;
  for (const use of fileUses(run, shell.home)) {
    trace.spend(STEP * 2 + cwd.length * 4);
    trace.actions.push(use);
  }
  return knownOutput(run, shell) ?? ownOutput;
}

function writtenFiles(args: string[], shell: Shell): string[] {
  if (shell.trace.written.size === 0) return [];
  const texts = args.flatMap((word) => shell.textOf(word.replace(/^--\w+=/, '')) ?? []);
  for (const text of texts) shell.trace.spend(text.length);
  return texts;
}

/** `/usr/bin/python3.12`, `prisma@latest` and `git.exe` by the names that people know them by. */
function programName(path: string): string {
  const name = nameOf(path).toLowerCase();
  return name.replace(/@[^@]*$|\.(exe|cmd|bat)$/, '').replace(/^(python|pypy|php|ruby|perl)[\d.]+$/, '$1');
}

function callFunction(name: string, { args, input }: ProgramRun, shell: Shell): string | undefined {
  const { functions } = shell.trace;
  const definition = functions.get(name);
  if (!definition) return undefined;
  const outer = shell.get('@') ?? UNKNOWN;
  // Forgotten while it runs, so that recursion ends.
  functions.delete(name);
  shell.set('@', args.join(BREAK));
  const output = shell.walk(definition.body, input);
  shell.set('@', outer);
  functions.set(name, definition);
  return output;
}
