// What happens in a session around one call: which hooks have run before it, and where and as whom it is made.
import type { Call } from '../../core/call.ts';
import type { PermissionMode } from '../../core/conditions.ts';
import type { Hook } from '../../core/hook.ts';
import type { Paths } from '../../core/paths.ts';
import { matches } from './hooks/matcher-pattern.ts';
import { fires } from './hooks/matchers.ts';
import type { Configuration } from './types.ts';

/** Hooks that start together. */
export interface Step {
  hooks: Hook[];
  call?: Call;
}

const OPENING = ['SessionStart', 'UserPromptSubmit'];
const SUBAGENT = { agent_id: 'a41c7e90b3d5f2681', agent_type: 'general-purpose' };

/** What every session has run by the time of an event. */
export function stepsBefore(event: string, configuration: Configuration): Step[] {
  const earlier =
    event === 'Setup' ? [] : OPENING.slice(0, OPENING.includes(event) ? OPENING.indexOf(event) : undefined);
  const isAtStartUp = (hook: Hook): boolean => hook.event !== 'SessionStart' || matches(hook.matcher, 'startup');
  return earlier.map((each) => ({ hooks: hooksOn(each, configuration).filter(isAtStartUp) }));
}

/** What a call runs that nothing stops. */
export function stepsOf(call: Call, configuration: Configuration, paths: Paths): [before: Step, after: Step] {
  const stepOn = (event: string): Step => ({
    hooks: hooksOn(event, configuration).filter((hook) => fires(hook, call, paths)),
    call,
  });
  return [stepOn('PreToolUse'), stepOn('PostToolUse')];
}

/** The end of one turn, and the start of the next. */
export function stepsBetweenTurns(configuration: Configuration): Step[] {
  return ['Stop', 'UserPromptSubmit'].map((event) => ({ hooks: hooksOn(event, configuration) }));
}

/** The call that Claude Code demands before this one: a file is read before it is edited. */
export function callBefore({ tool, input, cwd }: Call): Call | undefined {
  return tool === 'Edit' ? { tool: 'Read', input: { file_path: input.file_path }, cwd } : undefined;
}

/** Where Claude Code makes a worktree. */
export function worktreeIn(checkout: string): string {
  return `${checkout}/.claude/worktrees/feature-work`;
}

/** The payload in another mode, or in a subagent. The order of its fields is kept. */
export function sessionFields(
  payload: Record<string, unknown>,
  { mode, isSubagent }: { mode?: PermissionMode; isSubagent: boolean },
): Record<string, unknown> {
  if (!mode && !isSubagent) return payload;
  const subagent = isSubagent ? SUBAGENT : {};
  const entries = Object.entries(payload).flatMap(([name, value]): [string, unknown][] => {
    if (name === 'permission_mode') return [[name, mode ?? value], ...Object.entries(subagent)];
    return name in subagent ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

function hooksOn(event: string, { hooks }: Configuration): Hook[] {
  return hooks.filter((hook) => hook.event === event && hook.type === 'command' && hook.active === 'always');
}
