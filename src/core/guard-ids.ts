export const GUARD_IDS = [
  'env-files',
  'destructive-commands',
  'git-history',
  'database',
  'cloud',
  'publish',
  'credentials',
  'self-protection',
] as const;
export type GuardId = (typeof GUARD_IDS)[number];

/** Where `init` installs the program that holds them. */
export const STARTER_GUARD_FILE = '.claude/hooks/hookproof-guard.cjs';
