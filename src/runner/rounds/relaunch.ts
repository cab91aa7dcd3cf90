// Experiments that start a silent hook in another way, to see whether a refusal is lost on its way out.
import { posix } from 'node:path';
import type { Hook } from '../../core/hook.ts';
import { shellWord } from '../../core/shell/quote.ts';
import { baselineOf, reaction } from '../../diagnose/reaction.ts';
import { BASHISM } from '../../diagnose/start-failure.ts';
import { findLine, isShell, runsUnderSh, SPAWNS } from '../../hook-source/read.ts';
import { blocks } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { HookEvidence, RootCause } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';

export type Experiment = (
  runner: HookRunner,
  evidence: HookEvidence,
  result: HookResult,
) => Promise<RootCause | undefined>;
type Start = Pick<Hook, 'command' | 'args'>;

const INTERPRETERS: Record<string, string> = {
  '.sh': 'bash',
  '.py': 'python3',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
  '.pl': 'perl',
};
/** An ending that replaces the exit code of what comes before it. */
const SWALLOWING_END =
  /\s*(?:(?:\|\||;|\n)\s*(?:true|:|exit [01]|echo\b[^;|\n]*)|\|\s*(?:tee|cat|head|tail|logger|sed)\b[^;|\n]*|(?<![&>])&|;)\s*$/;
const LAST_COMMAND = /\s*(?:;|\n|\|\|?)[^;|\n]+$/;

export const withoutItsEnding: Experiment = async (runner, evidence, result) => {
  const { hook, source } = evidence;
  const { shell, code } = shellCodeOf(hook);
  let kept = code;
  while (SWALLOWING_END.test(kept)) kept = kept.replace(SWALLOWING_END, '');
  // Whatever runs after the script has the last word.
  const shorter = kept.replace(LAST_COMMAND, '');
  if (source.script && !/\b(exit|fi|done|esac)\b|[})]\s*$/.test(kept) && shorter.includes(source.name)) kept = shorter;

  const start = shell ? { command: shell, args: ['-c', kept] } : { command: kept };
  if (kept === code || !(await refusesAs(start, runner, evidence, result))) return undefined;
  return { cause: 'swallowed', name: code.slice(kept.length).trim(), at: hook.fields.command ?? hook.location, result };
};

export const withoutItsWrapper: Experiment = async (runner, evidence, result) => {
  const { source } = evidence;
  const own = source.lines.filter(({ file }) => file === source.script?.path);
  const wrapper = own.filter(({ file, text }) => isShell(file, own[0]?.text ?? '') || SPAWNS.test(text));
  for (const file of source.files.slice(1)) {
    const name = posix.basename(file);
    const at = wrapper.find(({ text }) => text.includes(name) && !/^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/.test(text));
    const interpreter = INTERPRETERS[posix.extname(file)];
    if (at && interpreter && (await refusesAs(startedBy(interpreter, file), runner, evidence, result)))
      return { cause: 'wrapped', name, at, result };
  }
  return undefined;
};

/** With stderr thrown away, bash syntax under `sh` fails without a word. */
export const underBash: Experiment = async (runner, evidence, result) => {
  const { source } = evidence;
  const { script } = source;
  const at = findLine(source, BASHISM);
  if (!script || !at || !runsUnderSh(source) || reaction(result, evidence.ordinary) > 0) return undefined;
  const works = await refusesAs(startedBy('bash', script.path), runner, evidence, result);
  return works ? { cause: 'needs-bash', name: 'under `bash` it refuses the call', at, result } : undefined;
};

/** A shell script that speaks up and ends with 0 may have reached an `exit 2` in a subshell. A trace shows it. */
export const traced: Experiment = async (runner, { hook, source, ordinary }, result) => {
  const { script, lines } = source;
  const at = findLine(source, /\bexit 2\b/);
  if (!script || !at || !isShell(script.path, lines[0]?.text ?? '')) return undefined;
  if (result.run?.exitCode !== 0 || !result.run.stderr || reaction(result, ordinary) === 0) return undefined;
  const start = startedBy('bash -x', script.path);
  const { run } = await runner.result({ ...hook, ...start }, result.input, { optional: true });
  const isLost = run?.exitCode === 0 && /^\++ exit 2$/m.test(run.stderr);
  return isLost ? { cause: 'lost-exit', name: 'exit 2', at, result } : undefined;
};

/** The shell code that starts the hook, looking inside a `bash -c`. */
function shellCodeOf({ command, args }: Hook): { shell?: string; code: string } {
  if (args) return { shell: command, code: command.endsWith('sh') && args[0] === '-c' ? (args[1] ?? '') : '' };
  const [, shell, code = command] = /^(\S*sh) -c '([^']*)'$/.exec(command) ?? [];
  return { shell, code };
}

function startedBy(interpreter: string, file: string): Start {
  return { command: `${interpreter} "$CLAUDE_PROJECT_DIR"/${shellWord(file)}`, args: undefined };
}

/** Whether the hook, started this way, refuses the call and still passes everyday work. */
async function refusesAs(
  start: Start,
  runner: HookRunner,
  { hook, ordinary }: HookEvidence,
  result: HookResult,
): Promise<boolean> {
  const refusesInput = async ({ input }: HookResult): Promise<boolean> =>
    blocks(await runner.result({ ...hook, args: undefined, ...start }, input, { optional: true }));
  const baseline = baselineOf(result, ordinary);
  return (await refusesInput(result)) && !(baseline && (await refusesInput(baseline)));
}
