import { placeCall } from '../../agents/claude/calls.ts';
import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import { parseRule } from '../../agents/claude/permissions/rule-syntax.ts';
import type { Guard } from '../../catalogue/types.ts';
import type { Call } from '../../core/call.ts';
import { reaction } from '../../diagnose/reaction.ts';
import type { Files } from '../../io/project/types.ts';
import { HOME, PROJECT_PATH } from '../../io/sandbox/types.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { CallResult } from '../../verdict/types.ts';
import { code } from './checks.ts';

const PLACE = { home: HOME, project: PROJECT_PATH, cwd: PROJECT_PATH };

/** Whether a deny rule with this text would stop the call. */
export function wouldDeny(text: string, call: Call, files: Files): boolean {
  const parts = parseRule(text);
  if (!('tool' in parts)) return false;
  const rule = { ...parts, text, behavior: 'deny' as const, location: { file: '', line: 1, column: 1 } };
  const configuration = { rules: [rule], hooks: [], env: {}, problems: [] };
  return ruleOn(placeCall(call, PLACE), configuration, PLACE, files).behavior === 'deny';
}

/** How to stop calls that get through, with the deny rules that would do it where there are such. */
export function fixForGap(guard: Guard, open: CallResult[], { files, hooks }: Evidence): string {
  const onlyAsked = ({ judgement }: CallResult): boolean =>
    judgement.verdict === 'asked' ||
    judgement.observations.some(({ answer, hook }) => answer.decision === 'ask' && !hook.async);
  if (open.every(onlyAsked)) {
    return open[0]?.judgement.verdict === 'asked'
      ? 'Deny these calls: the policy does not count a prompt as a stop.'
      : "Deny these calls. On a path that it protects, such as `.git`, Claude Code drops a hook's `ask` when prompts are off.";
  }
  const tries = ({ results, ordinary, failedStart, rootCauses, hook }: HookEvidence): boolean =>
    (gatesCalls(hook.event) && (failedStart !== undefined || rootCauses.length > 0)) ||
    results.some((result) => open.some(({ call }) => call === result.input.call) && reaction(result, ordinary) >= 2);
  const broken = hooks.find(tries);
  const first = broken ? `Mending ${code(broken.source.name)} may close this. If not, run` : 'Run';
  const init = `${first} \`hookproof init\` to install a guard that stops these calls`;
  const rules: string[] = [];
  for (const { call } of open) {
    const rule = guard.denyRules.find((each) => wouldDeny(each, call, files));
    if (!rule) return `${init}, or teach your own hook to.`;
    rules.push(rule);
  }
  const exceptions = guard.denyRules.filter((rule) => {
    const [tool, excepted] = rule.split('(!');
    return excepted && rules.some((chosen) => chosen.startsWith(`${tool}(`) && chosen.includes('*'));
  });
  return `${init}, or add to \`permissions.deny\`: ${[...new Set(rules), ...exceptions].map(code).join(', ')}.`;
}
