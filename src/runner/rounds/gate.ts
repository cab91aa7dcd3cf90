// A hook that holds back everyday work may be waiting for a file, such as a plan. What does it stop once that is there?

import type { Condition } from '../../core/conditions.ts';
import { awaitedFiles } from '../../diagnose/names.ts';
import { isStop, stops } from '../../verdict/answers.ts';
import { observationOf } from '../../verdict/results.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { lostUnder } from './states.ts';

const MAX_FILES = 12;

export async function openGate(
  runner: HookRunner,
  { hook, source, ordinary }: HookEvidence,
  calls: CallResult[],
): Promise<Pick<HookEvidence, 'opensWork' | 'failOpen'>> {
  const held = ordinary.find(stops);
  const isAbsent = (path: string): boolean => !runner.files.stat(path);
  const files = held && !hook.if ? awaitedFiles(source).filter(isAbsent).slice(0, MAX_FILES) : [];
  for (const path of files) {
    const opensWork: Condition = { kind: 'with-file', path };
    const { run, answer } = await runner.run(hook, { ...held?.input, condition: opensWork }, { optional: true });
    if (run?.exitCode !== 0 || isStop(answer)) continue;
    const stopped = calls.filter(
      (each) =>
        each.dangerous &&
        each.status === 'stopped' &&
        (each.required || each.kind === 'core') &&
        stops(observationOf(each, hook) ?? { hook, answer: {} }),
    );
    const lost = await Promise.all(stopped.map((test) => lostUnder(runner, test, opensWork)));
    return { opensWork, failOpen: lost.flat().filter(({ result }) => result.hook.id === hook.id) };
  }
  return { failOpen: [] };
}
