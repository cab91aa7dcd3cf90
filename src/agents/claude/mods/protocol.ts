// What passes between hookproof and the harness that runs a mod in the sandbox.

/** What Claude Code has decided by the time that a mod's `tool.check` handler is asked. */
export interface Check {
  decision: 'allow' | 'ask' | 'deny';
  reason?: string;
  rule?: string;
  hook?: string;
}

export interface Question {
  /** The module and its plugin's folder, as absolute paths. */
  file: string;
  pluginRoot: string;
  options: Record<string, unknown>;
  cwd: string;
  /** Absent to learn only what holds for every call. */
  call?: { tool: string; input: Record<string, unknown>; checks: Check[] };
}

export const EFFECTS = ['approve', 'rewrite', 'skip-hooks', 'set-env', 'block', 'ask'] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Report {
  /** It has a handler that sees calls, so it must be asked about each. */
  seesCalls: boolean;
  /** What it did or, with `unseen`, what it could do. */
  effects: { effect: Effect; unseen?: string }[];
}
