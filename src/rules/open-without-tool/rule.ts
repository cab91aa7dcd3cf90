import { OPTIONAL_PROGRAMS } from '../../catalogue/conditions.ts';
import { findLine } from '../../hook-source/read.ts';
import type { HookEvidence, Opening } from '../../verdict/types.ts';
import { letsThrough } from '../shared/fail-open.ts';
import { type Complaint, code, eachStartedHook } from '../shared/rule.ts';

const SCRIPTS_OF: Record<string, RegExp> = { python3: /\.py$/, uv: /\.py$/, node: /\.[cm]?[jt]s$/ };

export const openWithoutTool = eachStartedHook((subject) =>
  OPTIONAL_PROGRAMS.flatMap((name): Complaint | Complaint[] => {
    const { program } = subject;
    const openings = subject.openings.filter(
      ({ outcome: { condition } }) => condition?.kind === 'without' && condition.program === name,
    );
    const check = `command -v ${name} >/dev/null || { echo "${name} is needed" >&2; exit 2; }`;
    const complaint = letsThrough(subject, openings, `Refuse when it is absent: ${code(check)}.`);
    if (!complaint) return [];
    if (!isOwnInterpreter(name, subject, openings)) {
      return { ...complaint, subject: name, at: findLine(program, new RegExp(`\\b${name}\\b`)) };
    }
    return {
      ...complaint,
      severity: 'note',
      message: `${code(program.name)} cannot start without ${name}, and calls then go through.`,
      repair: 'Add `"onFailure": "block"` to the hook, so that a failed start blocks the call.',
      subject: name,
    };
  }),
);

/** That a hook cannot start without the language it is written in is true of every hook. */
function isOwnInterpreter(name: string, { hook, program }: HookEvidence, openings: Opening[]): boolean {
  const failsLoudly = openings.every(({ trial }) => trial.run?.exitCode !== 0);
  const startsIt = name !== 'jq' && hook.command.trim().split(/\s/)[0]?.endsWith(name);
  const runsItsScript = program.files.some((file) => SCRIPTS_OF[name]?.test(file));
  return failsLoudly && Boolean(startsIt || runsItsScript || findLine(program, new RegExp(`^#!.*\\b${name}\\b`)));
}
