import { placeOfError } from '../../diagnose/crash.ts';
import { findLine } from '../../hook-source/read.ts';
import { letsThrough, openingsUnder } from '../shared/fail-open.ts';
import { eachStartedHook } from '../shared/rule.ts';

const REPAIR = 'Decode the input as UTF-8, whatever the locale. In Python: `json.loads(sys.stdin.buffer.read())`.';

export const openOnEncoding = eachStartedHook((subject) => {
  const { program } = subject;
  const openings = openingsUnder('encoding', subject);
  const complaint = letsThrough(subject, openings, REPAIR);
  const at = placeOfError(openings[0]?.trial.run, program) ?? findLine(program, /stdin(?!\.buffer)/i, /(de|en)code\(/);
  return complaint && { ...complaint, at };
});
