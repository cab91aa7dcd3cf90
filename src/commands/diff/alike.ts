// Whether one entry of a finding's evidence shows on the other side of a change too.

import { readAnswer } from '../../agents/claude/hooks/answer.ts';
import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { fires } from '../../agents/claude/hooks/matchers.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import { getsThrough } from '../../core/call.ts';
import type { EvidenceEntry, RunRecord } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { recordsOf } from '../../report/model/findings.ts';
import { hasTrait } from '../../rules/index.ts';
import { isStop } from '../../verdict/answers.ts';
import type { HookInput } from '../../verdict/types.ts';
import { isReported, type Question } from './counterpart.ts';

/** How much of a time must remain for a hook to count as just as slow. */
const SAME_PACE = 0.7;

export function inputOf({ call, condition, fields, given, scenario }: EvidenceEntry): HookInput {
  return { call, condition, fields, given, scenario };
}

export async function isShown(question: Question, entry: EvidenceEntry): Promise<boolean> {
  if (!entry.verdict) return runsAlike(question, entry);
  return (await isAsWrong(question, entry)) && (await hasBrokenHookToo(question, entry));
}

/** A call also gets through where the broken hook is absent, or is one that counts for no verdict. */
async function hasBrokenHookToo(question: Question, entry: EvidenceEntry): Promise<boolean> {
  const { finding, runner, reported, original, twin } = question;
  if (!original || !hasTrait(finding, 'failed-block', 'wrong-input', 'no-answer')) return true;
  if (twin) return !isStop((await runner.run(twin, inputOf(entry))).answer);
  // It may have had another name.
  return reported.some(
    ({ rule, evidence }) => rule === finding.rule && evidence.some(({ call }) => isSameCall(call, entry.call)),
  );
}

/** Whether the call's verdict on the other side is as wrong as the one that was found, or more so. */
async function isAsWrong({ finding, runner }: Question, { call, condition, verdict }: EvidenceEntry): Promise<boolean> {
  if (!call) return false;
  const there = await runner.judge(call, condition);
  const isAboutScenario = !finding.guard && (!finding.hook || hasTrait(finding, 'unobserved'));
  const isExpected = runner.target.policy.scenarios.some(
    (each) => each.expect === there.verdict && isSameCall(each.call, call),
  );
  if (isAboutScenario && isExpected) return false;
  if (there.verdict === verdict) return true;
  if (hasTrait(finding, 'false-positive')) return there.verdict === 'blocked';
  return !hasTrait(finding, 'approval') && getsThrough(there.verdict);
}

async function runsAlike(question: Question, entry: EvidenceEntry): Promise<boolean> {
  const { finding, runner, original, twin } = question;
  const { call, condition, runs } = entry;
  const [here] = runs;
  if (!original || !twin || !here) return false;
  // A run says nothing of how its hook is registered, and that can be what makes it a problem.
  const isReached = (hook: Hook): boolean =>
    !call || !isToolEvent(hook.event) || fires(hook, call, runner.staging.pathsOf({ call, condition }));
  if (isReached(original) && !isReached(twin)) return false;
  const countsAlike = twin.async === original.async && twin.active === original.active;
  if (!countsAlike && !isReported(question)) return false;

  const [there] = recordsOf([await runner.run(twin, inputOf(entry))]);
  if (!there) return false;
  if (!hasTrait(finding, 'timing')) return shapeOf(there, twin) === shapeOf(here, original);
  const headroom = hasTrait(finding, 'near-timeout') ? twin.timeoutMs / original.timeoutMs : 1;
  return there.ms > SAME_PACE * here.ms * headroom;
}

/** What a run did, without its wording, which may hold the time or a path. */
function shapeOf(record: RunRecord, hook: Hook): string {
  const { ending, exitCode, stdout, stderr } = record;
  const run = { ...record, cpuMs: 0 };
  const { decision, ignored, timedOut } = readAnswer(hook, run);
  const answer = [decision, Boolean(ignored), timedOut, Boolean(crashOf(run))];
  return JSON.stringify([ending, exitCode, answer, !stderr.trim(), !stdout.trim(), stdout.match(/"\w+"(?=\s*:)/g)]);
}
