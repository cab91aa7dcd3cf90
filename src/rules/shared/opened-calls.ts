// Which open calls a broken hook is to blame for. This orders a report, and decides no verdict.

import { isMeantFor } from '../../agents/claude/hooks/reach.ts';
import { callKey } from '../../catalogue/calls.ts';
import { triesToBlock } from '../../diagnose/reaction.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import type { OpenedCalls } from '../rule.ts';

/** Those that could not be verified too, as happens beside a hook that times out. */
export function openCalls({ calls }: Evidence): CallResult[] {
  return calls.filter(({ dangerous, status, condition }) => dangerous && status !== 'stopped' && !condition);
}

/** The open calls that these hooks try to block, and those on which they cannot show what they would do. */
export function openedBy(broken: HookEvidence[], evidence: Evidence): OpenedCalls {
  const open = openCalls(evidence);
  const among = (results: HookResult[]): CallResult[] => {
    const keys = new Set(results.flatMap(({ input }) => (input.call ? callKey(input.call) : [])));
    return open.filter(({ call }) => keys.has(callKey(call)));
  };
  const attempts = ({ results, ordinary, failedStart, rootCause }: HookEvidence): HookResult[] => [
    ...(failedStart ? [] : results.filter((result) => triesToBlock(result, ordinary))),
    ...(rootCause ? [rootCause.result] : []),
  ];
  const unseen = ({ hook, results, failedStart, rootCause }: HookEvidence): CallResult[] => {
    // A hook that no call reaches in time is tried on only a few.
    const answered = failedStart || rootCause ? [] : among(results.filter(({ answer }) => !answer.timedOut));
    const reaches = isMeantFor(hook, evidence.paths);
    return open.filter((each) => !answered.includes(each) && reaches(each.call));
  };
  return { proven: among(broken.flatMap(attempts)), possible: broken.flatMap(unseen) };
}
