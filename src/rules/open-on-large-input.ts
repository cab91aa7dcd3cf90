import { placeOfError } from '../evidence/crash.ts';
import { findLine } from '../evidence/program.ts';
import { letsThrough, openingsUnder } from './openings.ts';
import { eachStartedHook } from './rule.ts';

export const LOOP_OVER_LINES = [/while .*\bread\b/, /\bfor\b.*\b(lines?|split\w*)\b/];

export const openOnLargeInput = eachStartedHook((subject) => {
  const { program } = subject;
  const openings = openingsUnder('large-input', subject);
  const trial = openings[0]?.trial;
  const earlyExit = /pipefail/.test(program.text)
    ? findLine(program, /\|\s*(grep\s+(-\w+\s+)*-\w*[qm]|head\b)/)
    : undefined;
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
  ];
  const { repair, at } = causes.find(({ applies }) => applies) ?? {
    repair: 'Read stdin to its end before parsing it, and check every line of it.',
    at: placeOfError(trial?.run, program) ?? findLine(program, /head -c|\.read\(\d|readSync|\.once\(|\.on\(.data/),
  };
  const complaint = letsThrough(subject, openings, repair);
  return complaint && { ...complaint, at };
});
