/** One change to the environment of a call. */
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
