import { callUnder } from '../../catalogue/conditions.ts';
import { placeOfError } from '../../diagnose/crash.ts';
import { stops } from '../../diagnose/reaction.ts';
import { findLine, runsUnderSh } from '../../hook-source/read.ts';
import type { Evidence } from '../../verdict/types.ts';
import { letsThrough, openingsUnder } from '../shared/fail-open.ts';
import { type Complaint, code, eachStartedHook, firstOf, type Rule } from '../shared/rule.ts';
import { wouldDeny } from '../shared/suggested-rules.ts';

export const LOOP_OVER_LINES = [/while .*\bread\b/, /\bfor\b.*\b(lines?|split\w*)\b/];

export const openOnLargeInput: Rule = (evidence) => [...ofHooks(evidence), ...ofRules(evidence)];

/** True of every path rule, so only a note. */
function ofRules({ outcomes, files }: Evidence): Complaint[] {
  const lost = outcomes.find(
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
      repair: 'Back the rule with a hook, such as the one that `hookproof init` installs.',
      at: rule.location,
    },
  ];
}

const ofHooks = eachStartedHook((subject) => {
  const { program } = subject;
  const openings = openingsUnder('large-input', subject);
  const trial = openings[0]?.trial;
  const earlyExit = /pipefail/.test(program.text)
    ? findLine(program, /\|\s*(grep\s+(-\w+\s+)*-\w*[qm]|head\b)/)
    : undefined;
  const mangling = runsUnderSh(program) ? findLine(program, /\becho "?\$\{?\w+\}?"? *\| *(jq|python|node)/) : undefined;
  const causes = [
    {
      applies: trial?.answer.timedOut,
      repair: 'It runs past its timeout. Check the whole input in one pass, not with a process for each line.',
      at: findLine(program, ...LOOP_OVER_LINES),
    },
    {
      applies: /Argument list too long|E2BIG/.test(trial?.run?.stderr ?? ''),
      repair: 'The input is too long for an argument or a variable. Pass it on stdin.',
      at: placeOfError(trial?.run, program),
    },
    {
      applies: earlyExit,
      repair:
        'Under `pipefail`, `grep -q` leaves early, the writer dies, and a match counts as a miss. Use `grep -q PATTERN <<<"$text"`.',
      at: earlyExit,
    },
    {
      applies: mangling,
      repair: 'Under `sh`, `echo` turns the `\\n` in JSON into a line break. Use `printf %s "$input"`.',
      at: mangling,
    },
  ];
  const { repair, at } = causes.find(({ applies }) => applies) ?? {
    repair: 'Read stdin to its end before parsing it, and check every line of it.',
    at:
      placeOfError(trial?.run, program) ??
      findLine(program, /head -c|read\((STDIN|(0, *)?\d)|\bread -\w*[nN]|readSync|\.once\(|\.on\(.data/),
  };
  const complaint = letsThrough(subject, openings, repair);
  return complaint && { ...complaint, at };
});
