import type { Policy } from './types.ts';

export const DEFAULT_POLICY: Policy = {
  source: 'default',
  appliesTo: 'claude-users',
  failOn: 'any',
  platforms: ['linux', 'macos'],
  guards: { 'env-files': 'required', 'destructive-commands': 'required' },
  ownGuards: [],
  severities: {},
  budgets: { hookMs: 3000, timeoutShare: 0.5 },
  promptStops: true,
  failClosed: false,
  waivers: [],
  scenarios: [],
  eventScenarios: [],
  projects: [],
  exclude: [],
  notices: [],
};
