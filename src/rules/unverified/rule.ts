import { killsParent } from '../../diagnose/unobserved.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { code, eachLoadedHook, firstOf, settingsStart } from '../shared/checks.ts';
import { others } from '../shared/deciders.ts';
import page from './README.md';

const FIX =
  'Back the hook with deny rules or a guard that runs offline, or audit with an `--image` that has what it needs.';

const check: Check = (evidence, policy) => {
  const required = ofRequiredCalls(evidence);
  return [...required, ...ofHooks(evidence, policy).filter(({ hook }) => !required.some((each) => each.hook === hook))];
};

function ofRequiredCalls(evidence: Evidence): Diagnostic[] {
  const isUnseen = ({ required, declared, stopped, judgement }: CallResult): boolean =>
    (required ? !stopped : declared !== undefined) && judgement.verdict === 'unverified';
  const unseen = evidence.calls.filter(isUnseen);
  return [...new Set(unseen.map(({ guard }) => guard))].map((guard) => {
    const shown = unseen.filter((callResult) => callResult.guard === guard);
    const judgement = shown[0]?.judgement;
    const blind = evidence.hooks.find(({ hook }) =>
      judgement?.observations.some((each) => each.hook === hook && each.unobserved),
    );
    const what = guard ? `The guard ${code(guard.id)}` : 'A declared scenario';
    const because = blind ? `they depend on ${code(blind.source.name)}, and ` : '';
    return {
      severity: 'error',
      message: `${what} could not be verified for ${firstOf(shown)}${others(shown)}: ${because}${judgement?.unverified}.`,
      fix: FIX,
      at: blind ? undefined : settingsStart(evidence),
      hook: blind?.hook,
      guard: guard?.id,
      shown,
    };
  });
}

const ofHooks = eachLoadedHook(({ hook, source, results, matrix }) => {
  if (hook.type !== 'command') {
    const message = `This ${hook.type} hook was not run: it needs a model or a server.`;
    return { severity: 'note', message, fix: 'Keep required protection in a command hook or in deny rules.' };
  }
  const result = [...results, ...Object.values(matrix)].find((each) => each?.unobserved && each.run);
  if (!result) return undefined;
  // Lacking a program is the sandbox's doing. Hanging or running wild is the hook's.
  const hangs = result.run?.ending === 'cut-off' && !hook.async && /ToolUse|Prompt/.test(hook.event);
  const misbehaves = hangs || result.run?.exceeded !== undefined || killsParent(source);
  return {
    severity: misbehaves ? 'warning' : 'note',
    message: `${code(source.name)} could not be observed: ${result.unobserved}.`,
    fix:
      misbehaves || result.run?.ending === 'cut-off'
        ? 'Make it finish quickly and quietly, and give it a `timeout`.'
        : 'To have it checked, audit with an `--image` that has what it needs.',
    shown: [result],
  };
});

export const unverified: Rule = {
  id: 'unverified',
  summary: 'hookproof could not observe what a hook does.',
  highestSeverity: 'error',
  traits: ['unobserved'],
  page,
  check,
  fixes: [],
};
