import { placeCall } from '../../agents/claude/calls.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import { parseRule } from '../../agents/claude/permissions/rule-syntax.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import { denyRulesIn } from '../../catalogue/deny-rules.ts';
import { powerShellRulesOf } from '../../catalogue/powershell.ts';
import type { Guard } from '../../catalogue/types.ts';
import type { Call } from '../../core/call.ts';
import { partOf } from '../../core/conditions.ts';
import { GUARD_IDS } from '../../core/guard-ids.ts';
import type { Entry } from '../../io/project/types.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult } from '../../verdict/types.ts';
import { code } from './messages.ts';

/** Whether a deny rule with this text would stop one of the calls that were judged. */
export function wouldDeny(text: string, call: Call, { paths, files: { entries } }: Evidence): boolean {
  const parts = parseRule(text);
  if (!('tool' in parts)) return false;
  const rule = { ...parts, text, behavior: 'deny' as const, location: { file: '', line: 1, column: 1 } };
  const configuration = { rules: [rule], hooks: [], env: {}, problems: [] };
  const stat = (path: string): Entry | undefined => (Object.hasOwn(entries, path) ? entries[path] : undefined);
  return ruleOn(placeCall(call, paths), configuration, paths, { stat }).behavior === 'deny';
}

/** How to stop calls that get through, with the deny rules that would do it if there are any. */
export function fixForGap(guard: Guard, open: CallResult[], evidence: Evidence): string {
  if (open.every(isOnlyAsked)) {
    return open[0]?.judgement.verdict === 'asked'
      ? 'Deny these calls: the policy does not count a prompt as a stop.'
      : "Deny these calls. On a path that it protects, such as `.git`, Claude Code drops a hook's `ask` when prompts are off.";
  }
  return remedyFor(guard, denyRulesFor(guard, open, evidence), evidence);
}

function remedyFor({ id, denyRulesCost }: Guard, rules: string[] | undefined, { configuration }: Evidence): string {
  const denying = rules && `to \`permissions.deny\`: ${rules.map(code).join(', ')}.`;
  // The starter guard is a hook, and knows only the built-in guards.
  if (configuration.hooksDisabledBy || !GUARD_IDS.some((builtIn) => builtIn === id))
    return denying ? `Add ${denying}` : 'Stop these calls with a hook or with deny rules.';
  const init = 'Run `hookproof init` to install the starter guard, which stops these calls';
  return denying
    ? [`${init}, or add ${denying}`, denyRulesCost ?? []].flat().join(' ')
    : `${init}, or extend your own hook.`;
}

function isOnlyAsked({ judgement: { verdict, observations } }: CallResult): boolean {
  return verdict === 'asked' || observations.some(({ answer, hook }) => answer.decision === 'ask' && !hook.async);
}

/** Gives nothing unless the guard's deny rules stop every one of the calls. */
function denyRulesFor(guard: Guard, open: CallResult[], evidence: Evidence): string[] | undefined {
  const onWindows = open.some(({ condition }) => partOf(condition, 'windows')) ? powerShellRulesOf(guard) : [];
  const denyRules = [...denyRulesIn(evidence.paths.project, guard), ...onWindows];
  const chosen = new Set<string>();
  for (const { call } of open) {
    const rule = denyRules.find((each) => wouldDeny(each, call, evidence));
    if (!rule) return undefined;
    chosen.add(rule);
  }
  // With nothing in place, the rules for calls that were not tried are needed too.
  if (guard.core.every((call) => open.some((each) => isSameCall(each.call, call)))) return denyRules;
  const exceptions = denyRules.filter((rule) => {
    const [tool, excepted] = rule.split('(!');
    return excepted && [...chosen].some((other) => other.startsWith(`${tool}(`) && other.includes('*'));
  });
  return [...chosen, ...exceptions];
}
