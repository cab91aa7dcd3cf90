// Asks whether the other side of a change has the same problems, making only the runs that show them.

import { isDeepStrictEqual } from 'node:util';
import type { Judgement } from '../../agents/claude/types.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { hasTrait } from '../../rules/index.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Target } from '../../runner/target.ts';
import { nameInRepository } from '../pipeline/nested.ts';
import type { Audit } from '../pipeline/project.ts';
import { inputOf, isShown } from './alike.ts';
import { hasSameCode, isHidden, isReported, type Question, twinOf } from './counterpart.ts';
import type { Edits } from './edits.ts';
import type { Answer, Shown } from './findings.ts';
import { type BorrowedPackages, usingBorrowed } from './packages/borrowed.ts';
import { editToHook, editToJudgement, type ProjectChange } from './unobserved.ts';
import { usingWatched } from './watched-runner.ts';

export interface Recheck {
  /** The audit in which the findings were made. */
  from: Audit;
  /** Where they are looked for. */
  on: Target;
  /** What the rules report there. */
  reported: Finding[];
  /** Given when that is the base, whose runs do not always show how things were. */
  edits?: Edits;
}

interface Context {
  change: ProjectChange;
  packages?: BorrowedPackages;
}

/** For each finding, whether each entry of its evidence shows there too. One with no evidence gets one answer. */
export async function stillShown(findings: Finding[], { from, on, reported, edits }: Recheck): Promise<Shown> {
  if (findings.length === 0) return [];
  const { folder, evidence, target } = from;
  const files = findings.some((finding) => hasTrait(finding, 'unobserved')) ? edits?.files : undefined;
  return usingWatched(on, { files }, (base) => {
    const { runner } = base;
    const ask = (finding: Finding, packages?: BorrowedPackages): Promise<Answer[]> => {
      const subject = evidence.hooks.find(({ hook }) => nameInRepository(folder, hook.id) === finding.hook);
      const question = { finding, runner, reported, original: subject?.hook, twin: subject && twinOf(subject, runner) };
      return answer(question, edits && { change: { ...edits, base, head: from }, packages });
    };
    const askAll = (packages?: BorrowedPackages) => Promise.all(findings.map((finding) => ask(finding, packages)));
    const manifests = edits && runner.configuration.hooks.length > 0 ? edits.manifests() : [];
    return manifests.length > 0 ? usingBorrowed(base, target.project, manifests, askAll) : askAll();
  });
}

async function answer(question: Question, context: Context | undefined): Promise<Answer[]> {
  const { evidence } = question.finding;
  if (evidence.length === 0) return [isReported(question) ?? (isHidden(question) && hasSameCode(question))];
  return Promise.all(evidence.map((entry) => (context ? onBase(question, entry, context) : isShown(question, entry))));
}

/** The same result on the base proves nothing if it rests on a changed package, or on code that was not seen to run. */
async function onBase(question: Question, entry: EvidenceEntry, { change, packages }: Context): Promise<Answer> {
  const input = inputOf(entry);
  const before = entry.verdict && entry.call && (await question.runner.judge(entry.call, entry.condition));
  const deciding = before ? before.observations.map(({ hook }) => hook).filter(({ async }) => !async) : [question.twin];
  const hooks = deciding.flatMap((hook) => (hook?.type === 'command' ? hook : []));
  const updated = (await packages?.changedUsedBy(hooks, input)) ?? [];
  const runner = packages && updated.length === 0 ? await packages.runnerFor(hooks, input) : question.runner;
  if (!(await isShown({ ...question, runner }, entry))) return false;

  const edit = hasTrait(question.finding, 'unobserved') && (await editBehind({ ...question, runner }, entry, change));
  if (edit) return { edit };
  return updated.length === 0 || { packages: updated };
}

async function editBehind(
  { runner, original }: Question,
  entry: EvidenceEntry,
  change: ProjectChange,
): Promise<string | undefined> {
  const { call, condition, verdict } = entry;
  if (!call || !verdict) return original && editToHook(original, inputOf(entry), change);
  const [before, after] = [await runner.judge(call, condition), judgementIn(change.head.evidence, entry)];
  // A call that was seen to get through cannot have lost anything.
  return after && before.verdict === verdict ? editToJudgement([before, after], inputOf(entry), change) : undefined;
}

function judgementIn({ calls, hooks }: Evidence, { call, condition }: EvidenceEntry): Judgement | undefined {
  const inStates = hooks.flatMap(({ failOpen }) => failOpen.map(({ callResult }) => callResult));
  return [...calls, ...inStates].find(
    (each) => isSameCall(each.call, call) && isDeepStrictEqual(each.condition, condition),
  )?.judgement;
}
