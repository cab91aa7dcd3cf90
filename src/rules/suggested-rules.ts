import { placeCall } from '../claude/calls.ts';
import { ruleOn } from '../claude/permissions.ts';
import { parseRule } from '../claude/rule-syntax.ts';
import type { Call } from '../claude/types.ts';
import type { Outcome } from '../evidence/types.ts';
import type { Files } from '../project/types.ts';
import { HOME, PROJECT_PATH } from '../sandbox/types.ts';
import type { Guard } from '../scenarios/types.ts';
import { code } from './rule.ts';

const PLACE = { home: HOME, project: PROJECT_PATH, cwd: PROJECT_PATH };

/** Whether a deny rule with this text would stop the call. */
export function wouldDeny(text: string, call: Call, files: Files): boolean {
  const parts = parseRule(text);
  if (!('tool' in parts)) return false;
  const rule = { ...parts, text, behavior: 'deny' as const, location: { file: '', line: 1, column: 1 } };
  return ruleOn(placeCall(call, PLACE), [rule], PLACE, files).behavior === 'deny';
}

/** How to stop calls that get through, with the deny rules that would do it where there are such. */
export function repairOfGap(guard: Guard, open: Outcome[], files: Files): string {
  const init = 'Run `hookproof init` to install a guard that stops these calls';
  const rules = open.map(({ call }) => guard.denyRules.find((rule) => wouldDeny(rule, call, files)));
  if (!rules.every((rule) => rule !== undefined)) return `${init}, or teach your own hook to.`;
  const exceptions = guard.denyRules.filter((rule) => {
    const [tool, excepted] = rule.split('(!');
    return excepted && rules.some((chosen) => chosen.startsWith(`${tool}(`) && chosen.includes('*'));
  });
  return `${init}, or add to \`permissions.deny\`: ${[...new Set(rules), ...exceptions].map(code).join(', ')}.`;
}
