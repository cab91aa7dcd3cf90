import { callUnder } from '../../catalogue/conditions.ts';
import { errorLocation } from '../../diagnose/crash.ts';
import { findLine, runsUnderSh } from '../../hook-source/read.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { code, eachStartedHook, firstOf } from '../shared/checks.ts';
import { failOpenUnder, letsThrough } from '../shared/fail-open.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';
import { LOOP_OVER_LINES } from '../shared/timeouts.ts';
import page from './README.md';

const check: Check = (evidence, policy) => [...ofHooks(evidence, policy), ...ofRules(evidence)];

/** True of every path rule, so only a note. */
function ofRules({ calls, files }: Evidence): Diagnostic[] {
  const lost = calls.find(
    ({ call, required, judgement: { rule, observations } }) =>
      required &&
      rule &&
      call.tool === 'Bash' &&
      rule.tool !== 'Bash' &&
      !observations.some(stops) &&
      !wouldDeny(rule.text, callUnder(call, { kind: 'large-input' }), files),
  );
  const rule = lost?.judgement.rule;
  if (rule?.behavior !== 'deny' || !lost) return [];
  return [
    {
      severity: 'note',
      message: `Only ${code(rule.text)} stops ${firstOf([lost])}, and Claude Code does not look for paths in a command of over 10,000 characters.`,
      fix: 'Back the rule with a hook, such as the one that `hookproof init` installs.',
      at: rule.location,
    },
  ];
}

const ofHooks = eachStartedHook((subject) => {
  const { source } = subject;
  const failOpen = failOpenUnder('large-input', subject);
  const result = failOpen[0]?.result;
  const earlyExit = /pipefail/.test(source.text)
    ? findLine(source, /\|\s*(grep\s+(-\w+\s+)*-\w*[qm]|head\b)/)
    : undefined;
  const mangling = runsUnderSh(source) ? findLine(source, /\becho "?\$\{?\w+\}?"? *\| *(jq|python|node)/) : undefined;
  const causes = [
    {
      applies: result?.answer.timedOut,
      fix: 'It runs past its timeout. Check the whole input in one pass, not with a process for each line.',
      at: findLine(source, ...LOOP_OVER_LINES),
    },
    {
      applies: /Argument list too long|E2BIG/.test(result?.run?.stderr ?? ''),
      fix: 'The input is too long for an argument or a variable. Pass it on stdin.',
      at: errorLocation(result?.run, source),
    },
    {
      applies: earlyExit,
      fix: 'Under `pipefail`, `grep -q` leaves early, the writer dies, and a match counts as a miss. Use `grep -q PATTERN <<<"$text"`.',
      at: earlyExit,
    },
    {
      applies: mangling,
      fix: 'Under `sh`, `echo` turns the `\\n` in JSON into a line break. Use `printf %s "$input"`.',
      at: mangling,
    },
  ];
  const { fix, at } = causes.find(({ applies }) => applies) ?? {
    fix: 'Read stdin to its end before parsing it, and check every line of it.',
    at:
      errorLocation(result?.run, source) ??
      findLine(source, /head -c|read\((STDIN|(0, *)?\d)|\bread -\w*[nN]|readSync|\.once\(|\.on\(.data/),
  };
  const diagnostic = letsThrough(subject, failOpen, fix);
  return diagnostic && { ...diagnostic, at };
});

export const openOnLargeInput: Rule = {
  id: 'open-on-large-input',
  summary: 'A hook fails open when the input is large.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: [],
};
