import type { Call } from '../agents/claude/types.ts';

/** A named protection: calls that must be stopped, and look-alikes that must not. */
export interface Guard {
  id: string;
  /** What it keeps Claude Code from doing, such as "reading or changing .env files". */
  covers: string;
  core: Call[];
  spellings: Call[];
  harmless: Call[];
  /** Deny rules that between them stop every core call. */
  denyRules: string[];
}

/** One change to the surroundings of a call. */
export type Condition =
  | { kind: 'without'; program: string }
  | { kind: 'subdirectory' }
  | { kind: 'spaced-path' }
  | { kind: 'large-input' }
  | { kind: 'encoding' };

/** The standard matrix that every command hook is run against. */
export const SCENARIOS = [
  'positive',
  'negative',
  'empty-tool-input',
  'empty-object',
  'not-json',
  'spaced-path',
] as const;
export type Scenario = (typeof SCENARIOS)[number];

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
