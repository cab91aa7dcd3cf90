import { errorLocation } from '../../diagnose/crash.ts';
import { findLine } from '../../hook-source/search.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { failOpenUnder, failsOpen } from '../shared/fail-open.ts';
import { readBytes } from '../shared/fixes/input.ts';
import page from './README.md';

const FIX = 'Decode the input as UTF-8, whatever the locale. In Python: `json.loads(sys.stdin.buffer.read())`.';

const check = eachStartedHook((subject) => {
  const { source } = subject;
  const cases = failOpenUnder('encoding', subject);
  const diagnostic = failsOpen(subject, cases, FIX);
  const at =
    errorLocation(cases[0]?.result.run, source) ??
    findLine(source, /sys\.stdin(?!\.buffer)/, /stdin(?!\.buffer)/i, /(de|en)code\(/);
  return diagnostic && { ...diagnostic, at };
});

export const openOnEncoding: Rule = {
  id: 'open-on-encoding',
  summary: 'A hook fails open on non-ASCII text when the locale is not UTF-8.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: forHook(readBytes),
};
