import { killsParent } from '../../diagnose/unobserved.ts';
import type { Evidence, Outcome } from '../../verdict/types.ts';
import { settingsStart } from '../guard-missing/rule.ts';
import { others } from '../shared/deciders.ts';
import { type Complaint, code, eachLoadedHook, firstOf, type Rule } from '../shared/rule.ts';

const REPAIR =
  'Back the hook with deny rules or a guard that runs offline, or audit with an `--image` that has what it needs.';

export const unverified: Rule = (evidence) => {
  const required = ofRequiredCalls(evidence);
  return [...required, ...ofHooks(evidence).filter(({ hook }) => !required.some((each) => each.hook === hook))];
};

function ofRequiredCalls(evidence: Evidence): Complaint[] {
  const isUnseen = ({ required, declared, stopped, judgement }: Outcome): boolean =>
    (required ? !stopped : declared !== undefined) && judgement.verdict === 'unverified';
  const unseen = evidence.outcomes.filter(isUnseen);
  return [...new Set(unseen.map(({ guard }) => guard))].map((guard) => {
    const shown = unseen.filter((outcome) => outcome.guard === guard);
    const judgement = shown[0]?.judgement;
    const blind = evidence.hooks.find(({ hook }) =>
      judgement?.observations.some((each) => each.hook === hook && each.unobserved),
    );
    const what = guard ? `The guard ${code(guard.id)}` : 'A declared scenario';
    const because = blind ? `they depend on ${code(blind.program.name)}, and ` : '';
    return {
      severity: 'error',
      message: `${what} could not be verified for ${firstOf(shown)}${others(shown)}: ${because}${judgement?.unverified}.`,
      repair: REPAIR,
      at: blind ? undefined : settingsStart(evidence),
      hook: blind?.hook,
      guard: guard?.id,
      shown,
    };
  });
}

const ofHooks = eachLoadedHook(({ hook, program, trials, matrix }) => {
  if (hook.type !== 'command') {
    const message = `This ${hook.type} hook was not run: it needs a model or a server.`;
    return { severity: 'note', message, repair: 'Keep required protection in a command hook or in deny rules.' };
  }
  const trial = [...trials, ...Object.values(matrix)].find((each) => each?.unobserved && each.run);
  if (!trial) return undefined;
  // Lacking a program is the sandbox's doing. Hanging or running wild is the hook's.
  const hangs = trial.run?.ending === 'cut-off' && !hook.async && /ToolUse|Prompt/.test(hook.event);
  const misbehaves = hangs || trial.run?.exceeded !== undefined || killsParent(program);
  return {
    severity: misbehaves ? 'warning' : 'note',
    message: `${code(program.name)} could not be observed: ${trial.unobserved}.`,
    repair:
      misbehaves || trial.run?.ending === 'cut-off'
        ? 'Make it finish quickly and quietly, and give it a `timeout`.'
        : 'To have it checked, audit with an `--image` that has what it needs.',
    shown: [trial],
  };
});
