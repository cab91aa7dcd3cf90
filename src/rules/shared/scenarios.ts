// Scenarios that the policy declares, and that get another verdict than it expects.
import type { CallResult } from '../../verdict/types.ts';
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
