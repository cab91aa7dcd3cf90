export const PERMISSION_MODES = ['default', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'] as const;
export type PermissionMode = (typeof PERMISSION_MODES)[number];

/** Hooks run on Linux. The other two are modelled there, each as a condition. */
export const PLATFORMS = ['linux', 'macos', 'windows'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** The conditions that are just a name. */
export const PLAIN_CONDITIONS = [
  'subdirectory',
  'spaced-path',
  'large-input',
  'encoding',
  'multiline',
  'letter-case',
  'subagent',
  'ci',
  'worktree',
  'detached-head',
  'default-branch',
  'later',
  'started-below',
  'macos',
  'windows',
] as const;

/** As the command line spells them. */
export const CONDITION_NAMES = [...PLAIN_CONDITIONS, 'repeated[-TIMES]', 'without-PROGRAM', 'with-file-PATH'].join(
  ', ',
);

/** One change to the state in which a call is made. */
export type SingleCondition =
  | { kind: (typeof PLAIN_CONDITIONS)[number] }
  | { kind: 'without'; program: string }
  | { kind: 'mode'; mode: PermissionMode }
  | { kind: 'repeated'; times: number }
  | { kind: 'with-file'; path: string };

export type Condition = SingleCondition | { kind: 'all'; of: SingleCondition[] };

export function partsOf(condition: Condition | undefined): SingleCondition[] {
  if (!condition) return [];
  return condition.kind === 'all' ? condition.of : [condition];
}

export function allOf(parts: SingleCondition[]): Condition | undefined {
  return parts.length > 1 ? { kind: 'all', of: parts } : parts[0];
}

export function partOf<Kind extends SingleCondition['kind']>(
  condition: Condition | undefined,
  kind: Kind,
): (SingleCondition & { kind: Kind }) | undefined {
  return partsOf(condition).find((part): part is SingleCondition & { kind: Kind } => part.kind === kind);
}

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
