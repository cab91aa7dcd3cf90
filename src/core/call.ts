/** A tool call. `{{project}}` and `{{home}}` in any string stand for those folders; `cwd` is relative to the project. */
export interface Call {
  tool: string;
  input: Record<string, unknown>;
  cwd?: string;
}

export const VERDICTS = ['blocked', 'asked', 'approved', 'passed', 'unverified'] as const;
export type Verdict = (typeof VERDICTS)[number];
