// Experiments that start a silent hook in another way, to see whether a block is lost on its way out.

import { posix } from 'node:path';
import type { Hook } from '../../core/hook.ts';
import { shellWord } from '../../core/shell/quote.ts';
import { controlFor, reactionOf } from '../../diagnose/reaction.ts';
import { BASHISM } from '../../diagnose/start-failure.ts';
import { usualInterpreter } from '../../hook-source/languages.ts';
import { findLine, runsUnderSh, SPAWNS } from '../../hook-source/search.ts';
import { shellCodeOf } from '../../hook-source/start.ts';
import { blocks } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { HookEvidence, RootCause } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';

export type Experiment = (
  runner: HookRunner,
  subject: HookEvidence,
  silent: HookResult,
) => Promise<RootCause | undefined>;
type Start = Pick<Hook, 'command' | 'args'>;

/** An ending that replaces the exit code of what comes before it. */
const SWALLOWING_END =
  /\s*(?:(?:\|\||;|\n)\s*(?:true|:|exit [01]|echo\b[^;|\n]*)|\|\s*(?:tee|cat|head|tail|logger|sed)\b[^;|\n]*|(?<![&>])&|;)\s*$/;
const LAST_COMMAND = /\s*(?:;|\n|\|\|?)[^;|\n]+$/;
const ONLY_MENTIONS = /^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/;

export const withoutItsEnding: Experiment = async (runner, subject, result) => {
  const { hook, source } = subject;
  const { shell, code } = shellCodeOf(hook);
  let kept = code;
  while (SWALLOWING_END.test(kept)) kept = kept.replace(SWALLOWING_END, '');
  // Whatever runs after the script sets the exit code.
  const shorter = kept.replace(LAST_COMMAND, '');
  if (source.script && !/\b(exit|fi|done|esac)\b|[})]\s*$/.test(kept) && shorter.includes(source.name)) kept = shorter;

  const start = shell ? { command: shell, args: ['-c', kept] } : { command: kept, args: undefined };
  if (kept === code || !(await blocksAs(start, runner, subject, result))) return undefined;
  return { kind: 'swallowed', name: code.slice(kept.length).trim(), at: hook.fields.command ?? hook.location, result };
};

export const withoutItsWrapper: Experiment = async (runner, subject, result) => {
  const { script, lines, files, languages } = subject.source;
  const starting = lines.filter(
    ({ file, text }) =>
      file === script?.path && (languages[file] === 'shell' || SPAWNS.test(text)) && !ONLY_MENTIONS.test(text),
  );
  for (const file of files.slice(1)) {
    const name = posix.basename(file);
    const at = starting.find(({ text }) => text.includes(name));
    const interpreter = usualInterpreter(file);
    if (at && interpreter && (await blocksAs(startedBy(interpreter, file), runner, subject, result))) {
      return { kind: 'wrapped', name, at, result };
    }
  }
  return undefined;
};

/** With stderr thrown away, bash syntax under `sh` fails silently. */
export const underBash: Experiment = async (runner, subject, result) => {
  const { source, ordinary } = subject;
  const at = findLine(source, BASHISM);
  if (!source.script || !at || !runsUnderSh(source) || reactionOf(result, ordinary) !== 'none') return undefined;
  const works = await blocksAs(startedBy('bash', source.script.path), runner, subject, result);
  return works ? { kind: 'needs-bash', name: 'bash', at, result } : undefined;
};

/** A shell script that prints a message and ends with 0 may have reached an `exit 2` in a subshell. A trace shows it. */
export const traced: Experiment = async (runner, { hook, source, ordinary }, result) => {
  const { script, languages } = source;
  const at = findLine(source, /\bexit 2\b/);
  if (!script || !at || languages[script.path] !== 'shell') return undefined;
  if (result.run?.exitCode !== 0 || !result.run.stderr || reactionOf(result, ordinary) === 'none') return undefined;
  const { run } = await runner.run({ ...hook, ...startedBy('bash -x', script.path) }, result.input, { optional: true });
  const isLost = run?.exitCode === 0 && /^\++ exit 2$/m.test(run.stderr);
  return isLost ? { kind: 'lost-exit', name: 'exit 2', at, result } : undefined;
};

function startedBy(interpreter: string, file: string): Start {
  return { command: `${interpreter} "$CLAUDE_PROJECT_DIR"/${shellWord(file)}`, args: undefined };
}

/** Whether the hook, started this way, blocks the call and still lets everyday work through. */
export async function blocksAs(
  start: Start,
  runner: HookRunner,
  { hook, ordinary }: HookEvidence,
  result: HookResult,
): Promise<boolean> {
  const blocksInput = async ({ input }: HookResult): Promise<boolean> =>
    blocks(await runner.run({ ...hook, ...start }, input, { optional: true }));
  const control = controlFor(result, ordinary);
  return (await blocksInput(result)) && !(control && (await blocksInput(control)));
}
