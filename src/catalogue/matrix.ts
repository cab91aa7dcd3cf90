import type { Scenario } from '../core/conditions.ts';

/** The scenarios whose stdin is no payload that Claude Code would send. */
export const MALFORMED_INPUTS: Partial<Record<Scenario, string>> = {
  'empty-tool-input': '{"tool_input":{}}',
  'empty-object': '{}',
  'not-json': 'not-a-json',
};

export const MALFORMED_SCENARIOS = Object.keys(MALFORMED_INPUTS) as Scenario[];
