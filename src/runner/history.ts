// What a session's earlier hooks have left on the machine by the time of a run.
import { callBefore, type Step, stepsBefore, stepsBetweenTurns, stepsOf } from '../agents/claude/timeline.ts';
import type { Configuration } from '../agents/claude/types.ts';
import { bash, callKey, ORDINARY_CALLS } from '../catalogue/calls.ts';
import { CATALOGUE } from '../catalogue/catalogue.ts';
import type { Call } from '../core/call.ts';
import { uniqueBy } from '../core/collections.ts';
import { allOf, type Condition, partOf, partsOf } from '../core/conditions.ts';
import type { Change } from '../io/sandbox/types.ts';
import type { Policy } from '../policy/types.ts';
import type { HookInput } from '../verdict/types.ts';
import type { Launcher } from './launcher.ts';
import type { Staging } from './staging.ts';

/** These move the project or change the settings, so the session has to be started again under them. */
const NEW_SESSION = ['spaced-path', 'worktree', 'started-below'];

const MAX_SAFE_CALLS = 3;

/** Everyday work, and a few safe calls of each guard: a hook may remember that it allowed something similar. */
export function earlierCalls({ guards, ownGuards }: Policy): Call[] {
  const required = [...ownGuards, ...CATALOGUE].filter(({ id }) => (guards[id] ?? 'off') !== 'off');
  const everyday = uniqueBy(ORDINARY_CALLS, ({ tool }) => tool);
  return [...everyday, bash('npm test'), ...required.flatMap(({ harmless }) => harmless.slice(0, MAX_SAFE_CALLS))];
}

export class History {
  private readonly states = new Map<string, Promise<Change[]>>();

  /** `earlierCalls` are those that a session has made when the condition is `later`. */
  constructor(
    private readonly launcher: Launcher,
    private readonly staging: Staging,
    private readonly earlierCalls: Call[],
  ) {}

  async before(event: string, { call, condition }: HookInput, configuration: Configuration): Promise<Change[]> {
    const world = allOf(partsOf(condition).filter(({ kind }) => NEW_SESSION.includes(kind)));
    const paths = this.staging.pathsOf({ condition: world });
    const around = (each: Call): Step[] => stepsOf(each, configuration, paths);
    const read = call && callBefore(call);
    const steps = [
      ...stepsBefore(event, configuration),
      ...(partOf(condition, 'later')
        ? [...this.earlierCalls.flatMap(around), ...stepsBetweenTurns(configuration)]
        : []),
      ...(read ? around(read) : []),
    ];

    let [key, state]: [string, Change[]] = [JSON.stringify(world) ?? '', []];
    for (const step of steps.filter(({ hooks }) => hooks.length > 0)) {
      key += ` ${step.hooks[0]?.event} ${step.call ? callKey(step.call) : ''}`;
      const next: Promise<Change[]> = this.states.get(key) ?? this.after(step, state, world, configuration);
      this.states.set(key, next);
      state = await next;
    }
    return state;
  }

  private async after(
    { hooks, call }: Step,
    state: Change[],
    condition: Condition | undefined,
    configuration: Configuration,
  ): Promise<Change[]> {
    const input = { call, condition };
    let current = state;
    // One at a time, so that a hook that hangs costs the others nothing.
    for (const hook of hooks) {
      const request = { hooks: [hook], stdin: this.staging.stdinOf(hook, input), input, configuration };
      // What a guard keeps is needed. Of a slow hook after the call, two runs are enough.
      const isOptional = call !== undefined && hook.event !== 'PreToolUse';
      const attempt = await this.launcher.attempt({ ...request, state: current, keep: true }, isOptional);
      current = ('runs' in attempt && attempt.runs[0]?.left) || current;
    }
    return current;
  }
}
