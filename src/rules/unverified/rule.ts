import type { Lack } from '../../agents/claude/types.ts';
import { lackingSubmodule, SUBMODULE_CURE } from '../../agents/claude/unseen.ts';
import { isEveryday } from '../../catalogue/conditions.ts';
import { describeCall, describeCondition } from '../../catalogue/describe.ts';
import { groupBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { whyNotSeen } from '../../verdict/answers.ts';
import { stopperOfAllWork, stopsAllWork } from '../../verdict/guard-status.ts';
import { isBusy, SIGNALS_PARENT } from '../../verdict/needs.ts';
import { evidenceFor, givenOf } from '../../verdict/results.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { eachLoadedHook } from '../shared/checks.ts';
import { code, firstAndOthers } from '../shared/messages.ts';
import { unmetEvents } from '../shared/scenarios.ts';
import page from './README.md';

const CURES: Record<Lack['kind'], string> = {
  program: 'put that program on `PATH` before the audit, or use an `--image` that has it',
  file: 'install what it needs before the audit, or commit that file',
  package: "install the project's packages before the audit, or scan with `--install`",
  network:
    "make whatever it downloads one of the project's packages, install them before the audit, and start that copy, as `npx NAME` and `uv run NAME` do. The sandbox never has a network, so a call to a server cannot be checked",
  version: 'put the version that the project asks for on `PATH` before the audit, or use an `--image` that has it',
  system: 'audit on Linux, with the packages installed there',
  writable: 'have it write its cache outside the installed packages',
  withheld: 'use an `--image` that has the program',
  build: 'run a program that was built before the audit',
  submodule: SUBMODULE_CURE,
};

const cureFor = (lacks: Lack['kind'] = 'program'): string => CURES[lacks];

const ofHooks = eachLoadedHook((subject) => {
  const { hook, source, results, matrix, failOpen } = subject;
  if (hook.type !== 'command') {
    const message = `This ${hook.type} hook was not run: it needs a model or a server.`;
    return { severity: 'note', message, fix: 'Keep required protection in a command hook or in deny rules.' };
  }
  const all = [...results, ...Object.values(matrix), ...failOpen.map(({ result }) => result)];
  const result = all.find((each) => each.run && whyNotSeen(each, subject));
  if (!result?.run) return undefined;
  // A missing program is the sandbox's problem. Hanging or hitting a limit is the hook's.
  const isCutOff = result.run.ending === 'cut-off' && !result.lacks;
  // With changes to check, a project's own tests may well take minutes.
  const runsChecks = isBusy(result.run) && givenOf(result.input) !== undefined;
  const delaysWork = isCutOff && !runsChecks && !hook.async && /ToolUse|Prompt/.test(hook.event);
  const misbehaves =
    delaysWork || (result.run.exceeded !== undefined && !result.lacks) || result.unobserved === SIGNALS_PARENT;
  const state = result.input.condition ? ` ${describeCondition(result.input.condition)}` : '';
  return {
    severity: misbehaves ? 'warning' : 'note',
    message: `${code(source.name)} could not be observed${state}: ${whyNotSeen(result, subject)}.`,
    fix:
      misbehaves || isCutOff
        ? 'Make it finish quickly with little output, and give it a `timeout`.'
        : `To have it checked, ${cureFor(result.lacks)}.`,
    shown: [result],
  };
});

const check: Check = (evidence, policy) => {
  const required = ofRequiredCalls(evidence);
  const others = ofHooks(evidence, policy).filter(({ hook }) => !required.some((each) => each.hook?.id === hook?.id));
  return [...required, ...unmetEvents(evidence, 'unverified'), ...ofSubmodules(evidence), ...others];
};

function ofSubmodules({ configuration: { unseen = [] } }: Evidence): Diagnostic[] {
  return unseen.map(({ submodule, holds, location }) => ({
    severity: holds === 'settings' ? 'error' : 'warning',
    message: `${holds === 'settings' ? 'The settings are' : 'Hooks may be'} in ${lackingSubmodule(submodule)}.`,
    fix: `To have them checked, ${SUBMODULE_CURE}.`,
    at: location,
  }));
}

export const unverified: Rule = {
  id: 'unverified',
  summary: 'hookproof could not observe what a hook does.',
  highestSeverity: 'error',
  traits: ['unobserved'],
  page,
  check,
  fixes: [],
};

function ofRequiredCalls(evidence: Evidence): Diagnostic[] {
  const inStates = evidence.hooks.flatMap(({ failOpen }) => failOpen.map(({ callResult }) => callResult));
  const isUnproven = (each: CallResult): boolean => {
    if (!each.required) return each.declared !== undefined && each.judgement.verdict === 'unverified';
    if (each.status !== 'stopped') return each.status !== 'open' && isEveryday(each.condition);
    // A hook that stops all work is an error already.
    const stopper = each.guard ? stopperOfAllWork(each, evidence) : undefined;
    return stopper !== undefined && (stopper.pastGate !== undefined || !stopsAllWork(stopper));
  };
  return groupBy([...evidence.calls, ...inStates].filter(isUnproven), ({ guard }) => guard).map((shown) => {
    const [first] = shown;
    const { guard, condition } = first;
    const { why, ...advice } = explain(first, evidence);
    const what = guard ? `The guard ${code(guard)}` : 'A declared scenario';
    const state = condition ? ` ${describeCondition(condition)}` : '';
    const message = `${what} could not be verified for ${firstAndOthers(shown)}${state}: ${why}.`;
    return { severity: 'error', message, ...advice, guard, shown };
  });
}

function explain(
  callResult: CallResult,
  evidence: Evidence,
): { why: string } & Pick<Diagnostic, 'fix' | 'hook' | 'at'> {
  const { status, call, judgement } = callResult;
  const { unverified, unverifiedAt, unverifiedFix, rewritten, mayBeOverruled, observations } = judgement;
  const named = (hook: Hook | undefined): string => code(evidenceFor(hook, evidence.hooks)?.source.name ?? 'a hook');
  if (status === 'stopped') {
    const hook = stopperOfAllWork(callResult, evidence)?.hook;
    const why = `only ${named(hook)} stops it, which blocks harmless ${call.tool} calls in the same way`;
    return { why, hook, fix: 'Add a deny rule, or a hook that tells this call from harmless ones.' };
  }
  if (!unverified && rewritten) {
    const hook = observations.findLast(({ answer }) => answer.updatedInput)?.hook;
    const why = `${named(hook)} rewrites it to ${code(describeCall(rewritten))}, which is not known to be harmless`;
    return { why, hook, fix: "Block the call, or list the new one under the guard's `allow` in the policy." };
  }
  const { hook, lacks } =
    observations.find(({ unobserved, mayOverrule }) => (mayOverrule ?? unobserved) === unverified) ?? {};
  const fix = `Add a hook that blocks the call and runs offline${lacks ? `, or ${cureFor(lacks)}` : ''}.`;
  if (unverifiedAt || !hook) return { why: unverified ?? '', fix: unverifiedFix ?? fix, at: unverifiedAt };
  const part = mayBeOverruled ? `${named(hook)} could rewrite or approve it` : `the verdict depends on ${named(hook)}`;
  return { why: `${part}, and ${unverified}`, hook, fix };
}
