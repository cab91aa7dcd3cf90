// Asks whether the other side of a change has the same problems, making only the runs that show them.

import { readAnswer } from '../../agents/claude/hooks/answer.ts';
import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { fires } from '../../agents/claude/hooks/matchers.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import { getsThrough } from '../../core/call.ts';
import type { EvidenceEntry, Finding, RunRecord } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { crashOf } from '../../diagnose/crash.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { recordsOf } from '../../report/model/findings.ts';
import { hasTrait } from '../../rules/index.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import { hasProject, nameInRepository, targetIn } from '../pipeline/nested.ts';
import type { Audit } from '../pipeline/project.ts';
import { hasSameCode, isHidden, isReported, type Question, twinOf } from './counterpart.ts';
import { everywhere, type Shown } from './findings.ts';

/** How much of a time must remain for a hook to count as just as slow. */
const SAME_PACE = 0.7;

export interface Recheck {
  /** The audits in which the findings were made. */
  from: Audit[];
  /** Where they are looked for. */
  on: Target;
  /** What the rules report there. */
  reported: Finding[];
  /** A hook that does not run there as it really would. What it takes part in shows nothing. */
  isUnfaithful?: (source: HookSource) => boolean;
}

/** For each finding, whether each entry of its evidence shows there too. One with no evidence gets one answer. */
export async function stillShown(findings: Finding[], { from, on, reported, isUnfaithful }: Recheck): Promise<Shown> {
  const answers = everywhere(findings, false);
  for (const { folder, evidence } of from) {
    const own = [...findings.entries()].filter(([, { project }]) => project === folder);
    if (own.length === 0 || !hasProject(on, folder)) continue;
    await HookRunner.using(await targetIn(folder, on), (runner) => {
      const isTrusted = (hook: Hook): boolean => !isUnfaithful?.(runner.sourceOf(hook));
      const ask = async ([index, finding]: [number, Finding]): Promise<void> => {
        const subject = evidence.hooks.find(({ hook }) => nameInRepository(folder, hook.id) === finding.hook);
        const twin = subject && twinOf(subject, runner);
        answers[index] = await answer({ finding, runner, reported, original: subject?.hook, twin, isTrusted });
      };
      return Promise.all(own.map(ask));
    });
  }
  return answers;
}

async function answer(question: Question): Promise<boolean[]> {
  const { evidence } = question.finding;
  if (evidence.length === 0) return [isReported(question) ?? (isHidden(question) && hasSameCode(question))];
  return Promise.all(
    evidence.map((entry) => (entry.verdict ? isAsWrong(question, entry) : runsAlike(question, entry))),
  );
}

/** Whether the call's verdict on the other side is as wrong as the one that was found, or more so. */
async function isAsWrong(
  { finding, runner, isTrusted }: Question,
  { call, condition, verdict }: EvidenceEntry,
): Promise<boolean> {
  if (!call) return false;
  const there = await runner.judge(call, condition);
  if (!there.observations.every(({ hook }) => isTrusted(hook))) return false;

  const isAboutScenario = !finding.guard && (!finding.hook || hasTrait(finding, 'unobserved'));
  const isExpected = runner.target.policy.scenarios.some(
    (each) => each.expect === there.verdict && isSameCall(each.call, call),
  );
  if (isAboutScenario && isExpected) return false;
  if (there.verdict === verdict) return true;
  if (hasTrait(finding, 'false-positive')) return there.verdict === 'blocked';
  return !hasTrait(finding, 'approval') && getsThrough(there.verdict);
}

async function runsAlike(
  question: Question,
  { call, condition, fields, given, scenario, runs }: EvidenceEntry,
): Promise<boolean> {
  const { finding, runner, original, twin, isTrusted } = question;
  const [here] = runs;
  if (!original || !twin || !here || !isTrusted(twin)) return false;
  // A run says nothing of how its hook is registered, and that can be what makes it a problem.
  const isReached = (hook: Hook): boolean =>
    !call || !isToolEvent(hook.event) || fires(hook, call, runner.staging.pathsOf({ call, condition }));
  if (isReached(original) && !isReached(twin)) return false;
  const countsAlike = twin.async === original.async && twin.active === original.active;
  if (!countsAlike && !isReported(question)) return false;

  const [there] = recordsOf([await runner.run(twin, { call, condition, fields, given, scenario })]);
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
