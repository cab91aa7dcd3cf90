// Experiments that start a silent hook in another way, to see whether a refusal is lost on its way out.
import { posix } from 'node:path';
import type { Hook } from '../../agents/claude/types.ts';
import { baselineOf, reaction, refuses } from '../../diagnose/reaction.ts';
import { BASHISM } from '../../diagnose/start-failure.ts';
import { findLine, isShell, runsUnderSh, SPAWNS } from '../../hook-source/read.ts';
import { shellWord } from '../../report/model/try-line.ts';
import type { Discovery, HookEvidence, Trial } from '../../verdict/types.ts';
import type { Lab } from '../hook-runner.ts';

export type Experiment = (lab: Lab, evidence: HookEvidence, trial: Trial) => Promise<Discovery | undefined>;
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

export const withoutItsEnding: Experiment = async (lab, evidence, trial) => {
  const { hook, program } = evidence;
  const { shell, code } = shellCodeOf(hook);
  let kept = code;
  while (SWALLOWING_END.test(kept)) kept = kept.replace(SWALLOWING_END, '');
  // Whatever runs after the script has the last word.
  const shorter = kept.replace(LAST_COMMAND, '');
  if (program.script && !/\b(exit|fi|done|esac)\b|[})]\s*$/.test(kept) && shorter.includes(program.name))
    kept = shorter;

  const start = shell ? { command: shell, args: ['-c', kept] } : { command: kept };
  if (kept === code || !(await refusesAs(start, lab, evidence, trial))) return undefined;
  return { cause: 'swallowed', name: code.slice(kept.length).trim(), at: hook.fields.command ?? hook.location, trial };
};

export const withoutItsWrapper: Experiment = async (lab, evidence, trial) => {
  const { program } = evidence;
  const own = program.lines.filter(({ file }) => file === program.script?.path);
  const wrapper = own.filter(({ file, text }) => isShell(file, own[0]?.text ?? '') || SPAWNS.test(text));
  for (const file of program.files.slice(1)) {
    const name = posix.basename(file);
    const at = wrapper.find(({ text }) => text.includes(name) && !/^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/.test(text));
    const interpreter = INTERPRETERS[posix.extname(file)];
    if (at && interpreter && (await refusesAs(startedBy(interpreter, file), lab, evidence, trial)))
      return { cause: 'wrapped', name, at, trial };
  }
  return undefined;
};

/** With stderr thrown away, bash syntax under `sh` fails without a word. */
export const underBash: Experiment = async (lab, evidence, trial) => {
  const { program } = evidence;
  const { script } = program;
  const at = findLine(program, BASHISM);
  if (!script || !at || !runsUnderSh(program) || reaction(trial, evidence.ordinary) > 0) return undefined;
  const works = await refusesAs(startedBy('bash', script.path), lab, evidence, trial);
  return works ? { cause: 'needs-bash', name: 'under `bash` it refuses the call', at, trial } : undefined;
};

/** A shell script that speaks up and ends with 0 may have reached an `exit 2` in a subshell. A trace shows it. */
export const traced: Experiment = async (lab, { hook, program, ordinary }, trial) => {
  const { script, lines } = program;
  const at = findLine(program, /\bexit 2\b/);
  if (!script || !at || !isShell(script.path, lines[0]?.text ?? '')) return undefined;
  if (trial.run?.exitCode !== 0 || !trial.run.stderr || reaction(trial, ordinary) === 0) return undefined;
  const start = startedBy('bash -x', script.path);
  const { run } = await lab.trial({ ...hook, ...start }, trial.probe, { optional: true });
  const isLost = run?.exitCode === 0 && /^\++ exit 2$/m.test(run.stderr);
  return isLost ? { cause: 'lost-exit', name: 'exit 2', at, trial } : undefined;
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
async function refusesAs(start: Start, lab: Lab, { hook, ordinary }: HookEvidence, trial: Trial): Promise<boolean> {
  const refusesInput = async ({ probe }: Trial): Promise<boolean> =>
    refuses(await lab.trial({ ...hook, args: undefined, ...start }, probe, { optional: true }));
  const baseline = baselineOf(trial, ordinary);
  return (await refusesInput(trial)) && !(baseline && (await refusesInput(baseline)));
}
