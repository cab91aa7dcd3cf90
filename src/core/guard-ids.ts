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
