import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { toolOf } from '../../verdict/results.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { consequences, eachStartedHook, isProtective, severityOfFailure } from '../shared/checks.ts';
import { readStdinItself } from '../shared/fixes/input.ts';
import { code, firstOf } from '../shared/messages.ts';
import { readRealFields } from './fix-fields.ts';
import { readFromStdin } from './fix-variables.ts';
import { inputMistake } from './mistakes.ts';
import { neverSent } from './never-sent.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { source, rootCause } = subject;
  if (rootCause?.kind !== 'wrong-input') return fromSource(subject, evidence) ?? neverSent(subject, evidence);

  const { name, actual = '', at, result } = rootCause;
  const shown = consequences([result], evidence);
  const tool = actual === 'tool_name' && toolOf(result);
  return {
    severity: severityOfFailure(subject, [result], evidence),
    message: `${code(source.name)} looks for ${code(name)}, which Claude Code does not send there. It blocks ${firstOf(shown)} only when it is given that.`,
    fix: `Read ${code(actual)} from the JSON on stdin.${tool ? ` For this call it is ${code(tool)}.` : ''}`,
    at,
    shown,
  };
});

export const readsWrongInput: Rule = {
  id: 'reads-wrong-input',
  summary: 'A hook reads a field or variable that Claude Code does not send.',
  highestSeverity: 'error',
  traits: ['fail-open', 'wrong-input', 'disarms'],
  page,
  check,
  fixes: forHook(readStdinItself, readRealFields, readFromStdin),
};

function fromSource(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source, results } = subject;
  const mistake = results.length > 0 ? inputMistake(subject, evidence) : undefined;
  if (!mistake) return undefined;
  return {
    severity: isProtective(subject) && !results.some(stops) && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} ${mistake.what}.`,
    fix: mistake.fix,
    at: mistake.at,
  };
}
