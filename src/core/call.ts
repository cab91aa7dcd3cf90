import type { Given } from './given.ts';

/** A tool call. `{{project}}` and `{{home}}` in any string stand for those folders; `cwd` is relative to the project. */
export interface Call {
  tool: string;
  input: Record<string, unknown>;
  cwd?: string;
  given?: Given;
}

export const VERDICTS = ['blocked', 'asked', 'approved', 'passed', 'unverified'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Nothing in the repository stops the call or forces a prompt. */
export function getsThrough(verdict: Verdict | undefined): boolean {
  return verdict === 'passed' || verdict === 'approved';
}
