/** Well above what real policies hold. docs/policy.md states them. */
export const LIMITS = {
  policyBytes: 512 * 1024,
  depth: 32,
  aliases: 1000,
  /** Characters, once every alias is written out. */
  expandedSize: 2 * 1024 * 1024,
  waivers: 2000,
  overrides: 500,
  guards: 100,
  /** In one list. */
  calls: 500,
  baselineFiles: 500,
  baselineBytes: 16 * 1024 * 1024,
};
