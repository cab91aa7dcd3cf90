/** Every rule, in the order in which findings of one severity are shown: causes before their effects. */
export const RULE_IDS = [
  'settings-unreadable',
  'hooks-disabled',
  'unknown-event',
  'dead-matcher',
  'dead-rule',
  'cannot-block',
  'cannot-start',
  'wrong-exit-code',
  'swallowed-block',
  'ignored-decision',
  'silent-block',
  'reads-wrong-input',
  'needs-dotenv',
  'crashes-on-input',
  'noisy-pass',
  'blocks-everything',
  'false-alarm',
  'blanket-approval',
  'stop-loop',
  'open-without-tool',
  'open-in-subdirectory',
  'open-on-spaced-path',
  'open-on-large-input',
  'open-on-encoding',
  'times-out',
  'timeout-risk',
  'slow-hook',
  'timeout-units',
  'guard-missing',
  'guard-gap',
  'unverified',
] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];
