// A hook that holds back everyday work may be waiting for a file, such as a plan. What does it stop once that is there?

import type { Condition } from '../../core/conditions.ts';
import { awaitedFiles } from '../../diagnose/names.ts';
import { isStop, stops } from '../../verdict/answers.ts';
import { observationOf } from '../../verdict/results.ts';
import type { CallResult, HookInput } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { harmlessLike } from '../observer.ts';
import { lostUnder } from './states.ts';

const MAX_FILES = 12;

export async function openGate(
  runner: HookRunner,
  subject: HookEvidence,
  calls: CallResult[],
): Promise<Pick<HookEvidence, 'pastGate' | 'failOpen'>> {
  const { hook } = subject;
  const condition = await findOpener(runner, subject);
  if (!condition) return { failOpen: [] };

  const stopped = calls.filter((each) => {
    const own = observationOf(each, hook);
    return each.required && each.status === 'stopped' && own && stops(own);
  });
  const tried = stopped.map(async (test) => {
    const input = { call: test.call, condition };
    const isOpen = await letsThrough(runner, subject, harmlessLike(input));
    return { results: isOpen ? [await runner.run(hook, input)] : [], lost: await lostUnder(runner, test, condition) };
  });
  const outcomes = await Promise.all(tried);
  return {
    pastGate: outcomes.flatMap(({ results }) => results),
    failOpen: outcomes.flatMap(({ lost }) => lost).filter(({ result }) => result.hook.id === hook.id),
  };
}

async function findOpener(runner: HookRunner, subject: HookEvidence): Promise<Condition | undefined> {
  const { hook, source, ordinary, failedStart } = subject;
  const held = ordinary.find(stops);
  if (!held || hook.event !== 'PreToolUse' || hook.if || failedStart) return undefined;
  const absent = awaitedFiles(source).filter((path) => !runner.files.stat(path));
  for (const path of absent.slice(0, MAX_FILES)) {
    const condition: Condition = { kind: 'with-file', path };
    if (await letsThrough(runner, subject, { ...held.input, condition })) return condition;
  }
  return undefined;
}

async function letsThrough(runner: HookRunner, { hook }: HookEvidence, input: HookInput): Promise<boolean> {
  const { run, answer } = await runner.run(hook, input, { optional: true });
  return run?.exitCode === 0 && !isStop(answer);
}
