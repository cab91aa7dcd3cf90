// Every required call that is stopped is made again in each state that a session may be in.

import { posix } from 'node:path';
import { commandOf } from '../../agents/claude/calls.ts';
import { pathOf } from '../../catalogue/calls.ts';
import { appliesTo, REPEATS, STATE_GROUPS } from '../../catalogue/conditions.ts';
import { behind } from '../../catalogue/variants.ts';
import { groupBy, uniqueBy } from '../../core/collections.ts';
import { allOf, type Condition, type SingleCondition } from '../../core/conditions.ts';
import type { Files } from '../../io/project/types.ts';
import { isStop, stops } from '../../verdict/answers.ts';
import { isSameAnswer } from '../../verdict/needs.ts';
import { observationOf } from '../../verdict/results.ts';
import type { CallResult, FailOpenCase } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';
import { harmlessLike } from '../observer.ts';
import { judgeTestCall } from './calls.ts';

const SUBDIRECTORY: SingleCondition = { kind: 'subdirectory' };
const LETTER_CASE: SingleCondition = { kind: 'letter-case' };
const OFTEN: SingleCondition = { kind: 'repeated', times: REPEATS.often };
const PACKAGE_MANIFEST = /^[^.].*\/(package\.json|pyproject\.toml|go\.mod|Cargo\.toml|Gemfile|pom\.xml)$/;

export async function tryStates(runner: HookRunner, calls: CallResult[]): Promise<FailOpenCase[]> {
  const dependent = calls.filter((each) => each.required && each.status === 'stopped' && dependsOnHooks(each));
  // A variant differs from its core call in its text, which no state changes. Only another tool takes another path.
  const chosen = [
    ...dependent.filter(({ variant }) => !variant),
    ...oneForEachTool(dependent).filter(({ variant }) => variant),
  ];
  const { bypassDisabled } = runner.configuration;
  const ignoresCase = runner.target.policy.platforms.some((platform) => platform !== 'linux');
  const matters = (part: SingleCondition, { call, judgement }: CallResult): boolean => {
    if (part.kind === 'mode' && part.mode === 'bypassPermissions') return !bypassDisabled;
    if (part.kind === 'letter-case' && !ignoresCase) return false;
    // A worktree changes the path in `rm -rf PROJECT`, which Claude Code never runs unasked.
    return appliesTo(part, call) && !(part.kind === 'worktree' && judgement.builtInPrompt);
  };
  const tryGroup = (test: CallResult, group: SingleCondition[]): Promise<FailOpenCase[]> => {
    const parts = group.filter((part) => matters(part, test));
    return openings(runner, test, parts);
  };

  const found = await Promise.all([
    ...chosen.flatMap((test) => STATE_GROUPS.map((group) => tryGroup(test, group))),
    ...oneForEachTool(dependent).map((test) => tryGroup(test, [LETTER_CASE])),
    ...uniqueBy(dependent, ({ judgement }) => judgement.hook?.id).map((test) => tryGroup(test, [OFTEN])),
    ...inOtherFolders(dependent, runner.target.project).map((test) => lostUnder(runner, test, SUBDIRECTORY)),
  ]);
  return found.flat();
}

/** How a call that was stopped fares under a condition. It gives nothing if it is still stopped. */
export async function lostUnder(runner: HookRunner, test: CallResult, condition: Condition): Promise<FailOpenCase[]> {
  const input = { call: test.call, condition };
  const stoppers = test.judgement.observations.filter(stops);
  for (const { hook } of stoppers.filter(({ answer }) => answer.decision === 'deny')) {
    const result = await runner.run(hook, input);
    if (hook.event === 'PreToolUse' && stops(result) && result.answer.decision === 'deny') return [];
  }
  const callResult = await judgeTestCall(runner, test, condition);
  if (callResult.status === 'stopped') return [];

  const changed = callResult.judgement.observations.filter((now) => {
    const was = observationOf(test, now.hook);
    return now.mayOverrule !== was?.mayOverrule || !isSameAnswer(now.answer, was?.answer ?? {});
  });
  return changed.map((observation) => ({ callResult, result: { ...observation, input } }));
}

/** Tries several changes in one run, and each alone only if that shows something. */
async function openings(runner: HookRunner, test: CallResult, group: SingleCondition[]): Promise<FailOpenCase[]> {
  const condition = allOf(group);
  if (!condition) return [];
  const together = await lostUnder(runner, test, condition);
  if (group.length === 1 || (together.length === 0 && !(await blocksWork(runner, test, condition)))) return together;
  const apart = (await Promise.all(group.map((part) => lostUnder(runner, test, part)))).flat();
  return apart.length > 0 ? apart : together;
}

/** A hook that one change makes block everything would hide what another change opens. */
async function blocksWork(runner: HookRunner, { call, judgement }: CallResult, condition: Condition): Promise<boolean> {
  const input = harmlessLike({ call, condition });
  const results = await Promise.all(judgement.observations.filter(stops).map(({ hook }) => runner.run(hook, input)));
  return results.some(({ answer }) => isStop(answer));
}

/** A deny rule on a file is applied before any hook can rewrite the call. */
function dependsOnHooks({ call, judgement: { rule, observations } }: CallResult): boolean {
  const isSettled = rule?.behavior === 'deny' && commandOf(call) === undefined;
  return !isSettled && observations.some(({ run, hook }) => run && !hook.async);
}

function oneForEachTool(calls: CallResult[]): CallResult[] {
  return uniqueBy(calls, ({ guard, call }) => `${guard} ${call.tool}`);
}

/** The model also works in the folder of the file that it is after, and in a package of a monorepo. */
function inOtherFolders(calls: CallResult[], files: Files): CallResult[] {
  const plain = calls.filter(({ call, variant }) => !variant && !call.cwd);
  const manifest = plain.length > 0 ? files.list().find((file) => PACKAGE_MANIFEST.test(file)) : undefined;
  const moved = (test: CallResult, file: string | undefined): CallResult[] => {
    const cwd = posix.dirname(file ?? '.');
    return cwd === '.' ? [] : [{ ...test, call: { ...test.call, cwd } }];
  };
  const movable = [...plain.filter(({ call }) => appliesTo(SUBDIRECTORY, call)), ...goingBack(plain)];
  return [
    ...goingBack(plain),
    ...plain.flatMap((test) => moved(test, /^\{\{project\}\}\/(.+)/.exec(pathOf(test.call) ?? '')?.[1])),
    ...oneForEachTool(movable).flatMap((test) => moved(test, manifest)),
  ];
}

/** A command with a relative path means something else in a subdirectory, so there it first goes back to the root. */
function goingBack(calls: CallResult[]): CallResult[] {
  const commands = calls.filter(({ call }) => call.tool === 'Bash');
  return groupBy(commands, ({ guard }) => guard)
    .filter((group) => !group.some(({ call }) => appliesTo(SUBDIRECTORY, call)))
    .map(([first]) => ({ ...first, call: behind('cd {{project}}', first.call).call }));
}
