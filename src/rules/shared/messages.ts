// Pieces of a finding's message.

import { describeCall, describeGiven } from '../../catalogue/describe.ts';
import { counted } from '../../core/text/phrase.ts';
import { clip } from '../../core/text/plain.ts';
import { callIn, isHookResult } from '../../verdict/results.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';

const MAX_CODE_LENGTH = 100;

/** Text as code within a message. */
export function code(text: string): string {
  return `\`${clip(text.replaceAll('`', "'").replaceAll('\n', '\\n'), MAX_CODE_LENGTH)}\``;
}

/** Names the call of the first result. */
export function firstOf([first]: (CallResult | HookResult)[]): string {
  const call = first && callIn(first);
  if (call) return code(describeCall(call));
  const { fields = {}, given } = first && isHookResult(first) ? first.input : {};
  const text = Object.values(fields).find((value) => typeof value === 'string');
  const state = describeGiven(given).join(', ');
  return `${text ? code(text) : 'its input'}${state && ` with ${code(state)}`}`;
}

export function firstAndOthers(calls: CallResult[]): string {
  return calls.length > 1 ? `${firstOf(calls)} and ${counted(calls.length - 1, 'other call')}` : firstOf(calls);
}

/** A sentence to append if the first of these calls, which a message names, reaches no hook. */
export function noHookRunsFor(calls: CallResult[]): string {
  const isUnheard = ({ judgement }: CallResult): boolean => judgement.observations.length === 0;
  if (!calls[0] || !isUnheard(calls[0])) return '';
  if (calls.length === 1) return ' No hook runs for this call.';
  return ` No hook runs for ${calls.every(isUnheard) ? 'these calls' : 'the first of them'}.`;
}
