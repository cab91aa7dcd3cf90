import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { crashOf, errorLocation } from '../../diagnose/crash.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { findLine } from '../../hook-source/search.ts';
import { blocks } from '../../verdict/answers.ts';
import { includesInput } from '../../verdict/results.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { failedBlocks } from '../shared/failed-blocks.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { hook, source, ordinary } = subject;
  const passing = ordinary.filter(
    (result) => result.run?.ending === 'exit' && !result.unobserved && !blocks(result) && !crashOf(result.run),
  );
  const failing = passing.find(({ run }) => run?.exitCode !== 0);
  const result = failing ?? passing.find(({ run }) => run?.stderr.trim());
  if (!result?.run || includesInput(failedBlocks(subject, evidence), result)) return undefined;

  const { exitCode, stderr } = result.run;
  const at = errorLocation(result.run, source) ?? printingLine(source, stderr);
  const harmless = result.input.call ? `the harmless ${firstOf([result])}` : 'an everyday input';
  if (!failing) {
    const message = `${code(source.name)} writes to stderr on ${harmless}, which makes real blocks hard to notice.`;
    return { severity: 'note', message, fix: 'Print nothing when there is nothing to report.', at, shown: [result] };
  }
  const errexit = stderr.trim() ? undefined : findLine(source, /^\s*set -\w*e|errexit/);
  const search = errexit && findLine(source, /=\$\(.*\bgrep\b(?!.*\|\|)/);
  return {
    severity: gatesCalls(hook.event) ? 'warning' : 'note',
    message: `${code(source.name)} exits ${exitCode} on ${harmless}, which Claude Code shows as a hook error.`,
    fix: errexit
      ? 'Under `set -e`, a command that finds nothing ends the script before its later checks. Add `|| true` to that command.'
      : 'End with exit 0 when there is nothing to report.',
    at: at ?? search ?? errexit,
    shown: [result],
  };
});

export const noisyPass: Rule = {
  id: 'noisy-pass',
  summary: 'A hook writes to stderr, or exits with an error, on harmless input.',
  highestSeverity: 'warning',
  traits: [],
  page,
  check,
  fixes: [],
};
