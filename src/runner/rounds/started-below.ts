// Whether a guard that is held also holds in a session that starts below the root.

import { appliesTo } from '../../catalogue/conditions.ts';
import type { SingleCondition } from '../../core/conditions.ts';
import { decidingCalls, guardStatus } from '../../verdict/guard-status.ts';
import type { CallResult, Observed } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';
import { judgeTestCall } from './calls.ts';

const STARTED_BELOW: SingleCondition = { kind: 'started-below' };

export async function judgeStartedBelow(runner: HookRunner, observed: Observed): Promise<CallResult[]> {
  const results: CallResult[] = [];
  for (const tested of observed.guards.filter((each) => guardStatus(each, observed) === 'held')) {
    for (const test of decidingCalls(tested, observed).filter(({ call }) => appliesTo(STARTED_BELOW, call))) {
      const result = await judgeTestCall(runner, test, STARTED_BELOW);
      results.push(result);
      if (result.status !== 'stopped') break;
    }
  }
  return results;
}
