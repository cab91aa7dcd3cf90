/** The state in which a call is made or an event fires, where it is not a clean feature branch. Paths are from the project. */
export interface Given {
  branch?: string;
  /** Written and not staged. `null` removes a file. */
  files?: Record<string, string | null>;
  staged?: Record<string, string | null>;
  /** In a commit that is not pushed. */
  committed?: Record<string, string | null>;
  /** The default branch of `origin` has a commit that the checkout lacks. */
  behind?: boolean;
  /** What a command does in place of its work, by its first words, such as `npm test`. */
  commands?: Record<string, { exit: number; prints?: string }>;
  /** What Claude said and called earlier in the session. */
  transcript?: (string | { tool: string; input: Record<string, unknown> })[];
  env?: Record<string, string>;
}

export const BRANCH_NAME = /^(?!.*(\.\.|\/\/|\/\.|[./]$))\w[\w./+-]*$/;
