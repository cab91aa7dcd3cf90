// Scenarios that the policy declares, and that get another verdict than it expects.
import { isAwaited } from '../../agents/claude/hooks/answer.ts';
import { describeInput } from '../../catalogue/describe.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import type { Diagnostic } from '../rule.ts';
import { code, firstOf } from './messages.ts';

export function isStoppedAgainstPolicy({ declared, dangerous, judgement: { verdict } }: CallResult): boolean {
  return declared !== undefined && !dangerous && (verdict === 'blocked' || verdict === 'asked');
}

export function unmetScenario(callResult: CallResult, fix: string): Diagnostic {
  const { declared, judgement } = callResult;
  const call = firstOf([callResult]);
  const actual = judgement.verdict === 'passed' ? 'not stopped' : judgement.verdict;
  return {
    severity: 'error',
    message: `The policy's scenario for ${call} expects ${code(declared?.expect ?? '')}, but the call is ${actual}.`,
    fix,
    at: declared?.location,
    topic: call,
    shown: [callResult],
  };
}

type Outcome = 'blocked' | 'passed' | 'unverified';

const FIXES: Record<Outcome, string> = {
  blocked: 'Make the hook narrower, or change the scenario.',
  passed: 'Fix the hook, or change the scenario.',
  unverified: 'Install what the hook needs before the audit, or fake it under `given.commands`.',
};

/** The scenarios for events that have this outcome, and should not. */
export function unmetEvents({ events }: Evidence, outcome: Outcome): Diagnostic[] {
  return events.flatMap(({ declared: { event, input, expect, location }, results }) => {
    const heard = results.filter(({ hook, run }) => isAwaited(hook, run));
    const [stopping, unseen] = [heard.filter(stops), heard.filter(({ unobserved }) => unobserved)];
    const actual = outcomeOf(heard);
    if (actual !== outcome || actual === expect) return [];
    const shown = { blocked: stopping, unverified: unseen, passed: heard }[actual];
    const name = `${event} on ${code(describeInput(input))}`;
    const what = {
      blocked: 'a hook blocks it',
      passed: heard.length > 0 ? 'no hook blocks it' : 'no hook runs for it',
      unverified: `a hook could not be observed: ${unseen[0]?.unobserved}`,
    };
    const message = `The policy's scenario for ${name} expects ${code(expect)}, but ${what[actual]}.`;
    return { severity: 'error', message, fix: FIXES[actual], at: location, topic: name, shown } as const;
  });
}

function outcomeOf(results: HookResult[]): Outcome {
  if (results.some(stops)) return 'blocked';
  return results.some(({ unobserved }) => unobserved) ? 'unverified' : 'passed';
}
