import { findLine } from '../../hook-source/search.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { echoOf } from '../shared/echoes.ts';
import { failOpenUnder, failsOpen } from '../shared/fail-open.ts';
import { inputWithPrintf } from '../shared/fixes/echo.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const diagnostic = failsOpen(subject, failOpenUnder('multiline', subject), 'Check every line of the input.');
  if (!diagnostic) return undefined;
  const at = findLine(subject.source, /\btail\b|\blineno\b/, /\$["'/]/);
  return { ...diagnostic, topic: 'multiline', at, ...echoOf('input', subject, evidence) };
});

export const openOnMultiline: Rule = {
  id: 'open-on-multiline',
  summary: 'A hook fails open when a command or a text has more than one line.',
  highestSeverity: 'warning',
  traits: ['fail-open'],
  page,
  check,
  fixes: forHook(inputWithPrintf),
};
