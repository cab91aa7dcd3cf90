import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { consequences, eachStartedHook, severityOfFailure } from '../shared/checks.ts';
import { printfAdvice } from '../shared/echoes.ts';
import { inputWithPrintf } from '../shared/fixes/echo.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { source, rootCause } = subject;
  if (rootCause?.kind !== 'echo') return undefined;
  const shown = consequences([rootCause.result], evidence);
  return {
    severity: severityOfFailure(subject, [rootCause.result], evidence),
    message: `${code(source.name)} would block ${firstOf(shown)}, but ${code(rootCause.name)} breaks the JSON before it is parsed, so the hook fails open.`,
    fix: printfAdvice(rootCause.name),
    at: rootCause.at,
    shown,
  };
});

export const mangledInput: Rule = {
  id: 'mangled-input',
  summary: "A hook's `echo` breaks its JSON input before that is parsed.",
  highestSeverity: 'error',
  traits: ['fail-open', 'wrong-input', 'disarms'],
  page,
  check,
  fixes: forHook(inputWithPrintf),
};
