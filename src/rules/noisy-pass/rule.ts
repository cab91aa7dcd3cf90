import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { crashOf, placeOfError } from '../../diagnose/crash.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { refuses } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/read.ts';
import { code, eachStartedHook, firstOf } from '../shared/rule.ts';
import { failedRefusals } from '../wrong-exit-code/rule.ts';

export const noisyPass = eachStartedHook((subject, evidence) => {
  const { hook, program, ordinary } = subject;
  const passing = ordinary.filter(
    (trial) => trial.run?.ending === 'exit' && !trial.unobserved && !refuses(trial) && !crashOf(trial.run),
  );
  const failing = passing.find(({ run }) => run?.exitCode !== 0);
  const trial = failing ?? passing.find(({ run }) => run?.stderr.trim());
  if (!trial?.run || failedRefusals(subject, evidence).includes(trial)) return undefined;

  const { exitCode, stderr } = trial.run;
  const at = placeOfError(trial.run, program) ?? printingLine(program, stderr);
  const harmless = trial.probe.call ? `the harmless ${firstOf([trial])}` : 'an everyday input';
  if (!failing) {
    const message = `${code(program.name)} writes to stderr on ${harmless}, which buries real refusals.`;
    return { severity: 'note', message, repair: 'Stay silent when there is nothing to report.', at, shown: [trial] };
  }
  const errexit = stderr.trim() ? undefined : findLine(program, /^\s*set -\w*e|errexit/);
  const search = errexit && findLine(program, /=\$\(.*\bgrep\b(?!.*\|\|)/);
  return {
    severity: gatesCalls(hook.event) ? 'warning' : 'note',
    message: `${code(program.name)} exits ${exitCode} on ${harmless}, which Claude Code shows as a hook error.`,
    repair: errexit
      ? 'Under `set -e`, a command that finds nothing ends the script before its later checks. Add `|| true` to that command.'
      : 'End with exit 0 when there is nothing to report.',
    at: at ?? search ?? errexit,
    shown: [trial],
  };
});
