import { groupBy } from '../../core/collections.ts';
import { killsParent } from '../../diagnose/unobserved.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { observationOf } from '../../verdict/results.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { eachLoadedHook } from '../shared/checks.ts';
import { code, firstAndOthers } from '../shared/messages.ts';
import page from './README.md';

const ofHooks = eachLoadedHook(({ hook, source, results, matrix }) => {
  if (hook.type !== 'command') {
    const message = `This ${hook.type} hook was not run: it needs a model or a server.`;
    return { severity: 'note', message, fix: 'Keep required protection in a command hook or in deny rules.' };
  }
  const result = [...results, ...Object.values(matrix)].find(({ unobserved, run }) => unobserved && run);
  if (!result?.run) return undefined;
  // A missing program is the sandbox's problem. Hanging or hitting a limit is the hook's.
  const isCutOff = result.run.ending === 'cut-off';
  const delaysWork = isCutOff && !hook.async && /ToolUse|Prompt/.test(hook.event);
  const misbehaves = delaysWork || result.run.exceeded !== undefined || killsParent(source);
  return {
    severity: misbehaves ? 'warning' : 'note',
    message: `${code(source.name)} could not be observed: ${result.unobserved}.`,
    fix:
      misbehaves || isCutOff
        ? 'Make it finish quickly with little output, and give it a `timeout`.'
        : 'To have it checked, audit with an `--image` that has what it needs.',
    shown: [result],
  };
});

const check: Check = (evidence, policy) => {
  const required = ofRequiredCalls(evidence);
  const others = ofHooks(evidence, policy).filter(({ hook }) => !required.some((each) => each.hook?.id === hook?.id));
  return [...required, ...others];
};

export const unverified: Rule = {
  id: 'unverified',
  summary: 'hookproof could not observe what a hook does.',
  highestSeverity: 'error',
  traits: ['unobserved'],
  page,
  check,
  fixes: [],
};

function ofRequiredCalls({ calls, hooks }: Evidence): Diagnostic[] {
  const unverified = calls.filter(
    ({ required, declared, status, judgement }) =>
      judgement.verdict === 'unverified' && (required ? status !== 'stopped' : declared),
  );
  return groupBy(unverified, ({ guard }) => guard).map((shown) => {
    const [first] = shown;
    const { guard, judgement } = first;
    const unobserved = hooks.find(({ hook }) => observationOf(first, hook)?.unobserved);
    const what = guard ? `The guard ${code(guard)}` : 'A declared scenario';
    const because = unobserved ? `the verdict depends on ${code(unobserved.source.name)}, and ` : '';
    return {
      severity: 'error',
      message: `${what} could not be verified for ${firstAndOthers(shown)}: ${because}${judgement.unverified}.`,
      fix: 'Add deny rules or a hook that runs offline, or audit with an `--image` that has what the hook needs.',
      hook: unobserved?.hook,
      guard,
      shown,
    };
  });
}
