// Asks whether the other side of a change has the same problems, making only the runs that show them.

import { isDeepStrictEqual } from 'node:util';
import type { Judgement } from '../../agents/claude/types.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { hasTrait } from '../../rules/index.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Target } from '../../runner/target.ts';
import { neededSubmodules } from '../org/submodules.ts';
import { nameInRepository } from '../pipeline/nested.ts';
import type { Audit } from '../pipeline/project.ts';
import { inputOf, isShown } from './alike.ts';
import { hasSameCode, isHidden, isReported, type Question, twinOf } from './counterpart.ts';
import type { Edits } from './edits.ts';
import type { Answer, Shown } from './findings.ts';
import { type PackageProbe, usingPackageProbe } from './packages/borrowed.ts';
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
  /** A submodule that the change moves, that hooks or settings need, and that one side lacks. */
  absentSubmodule?: string;
  probe?: PackageProbe;
}

/** For each finding, whether each entry of its evidence shows there too. One with no evidence gets one answer. */
export async function stillShown(findings: Finding[], { from, on, reported, edits }: Recheck): Promise<Shown> {
  if (findings.length === 0) return [];
  const { folder, evidence, target } = from;
  const files = findings.some((finding) => hasTrait(finding, 'unobserved')) ? edits?.files : undefined;
  const absentSubmodule = [on, target]
    .flatMap(({ project }) => neededSubmodules(project))
    .find(({ path }) => edits?.files.includes(path))?.path;
  return usingWatched(on, { files }, (base) => {
    const { runner } = base;
    const ask = (finding: Finding, probe?: PackageProbe): Promise<Answer[]> => {
      const subject = evidence.hooks.find(({ hook }) => nameInRepository(folder, hook.id) === finding.hook);
      const question = { finding, runner, reported, original: subject?.hook, twin: subject && twinOf(subject, runner) };
      return answer(question, edits && { change: { ...edits, base, head: from }, absentSubmodule, probe });
    };
    const askAll = (probe?: PackageProbe) => Promise.all(findings.map((finding) => ask(finding, probe)));
    const manifests = edits && runner.configuration.hooks.length > 0 ? edits.manifests() : [];
    return manifests.length > 0 ? usingPackageProbe(base, manifests, askAll) : askAll();
  });
}

async function answer(question: Question, context: Context | undefined): Promise<Answer[]> {
  const { evidence } = question.finding;
  if (evidence.length > 0) {
    return Promise.all(evidence.map((each) => (context ? onBase(question, each, context) : isShown(question, each))));
  }
  const submodule = hasTrait(question.finding, 'unobserved') && context?.absentSubmodule;
  return [submodule ? { submodule } : (isReported(question) ?? (isHidden(question) && hasSameCode(question)))];
}

/** The same result on the base proves nothing if it rests on a changed package, or on code that was not seen to run. */
async function onBase(question: Question, entry: EvidenceEntry, context: Context): Promise<Answer> {
  const { finding, runner, twin } = question;
  const { change, absentSubmodule: submodule, probe } = context;
  const before = entry.verdict && entry.call && (await runner.judge(entry.call, entry.condition));
  const isUnobserved = hasTrait(finding, 'unobserved');
  if (submodule && (isUnobserved || before?.verdict === 'unverified')) return { submodule };
  if (!(await isShown(question, entry))) return false;

  const edit = isUnobserved && (await editBehind(question, entry, before, change));
  if (edit) return { edit };
  const deciding = before ? before.observations.map(({ hook }) => hook).filter(({ async }) => !async) : [twin];
  const used = deciding.map((hook) => (probe && hook?.type === 'command' ? probe(hook, inputOf(entry)) : []));
  const packages = (await Promise.all(used)).flat();
  return packages.length === 0 || { packages };
}

async function editBehind(
  { original }: Question,
  entry: EvidenceEntry,
  before: Judgement | undefined,
  change: ProjectChange,
): Promise<string | undefined> {
  if (!before) return original && editToHook(original, inputOf(entry), change);
  const after = judgementIn(change.head.evidence, entry);
  // A call that was seen to get through cannot have lost anything.
  return after && before.verdict === entry.verdict
    ? editToJudgement([before, after], inputOf(entry), change)
    : undefined;
}

function judgementIn({ calls, hooks }: Evidence, { call, condition }: EvidenceEntry): Judgement | undefined {
  const inStates = hooks.flatMap(({ failOpen }) => failOpen.map(({ callResult }) => callResult));
  return [...calls, ...inStates].find(
    (each) => isSameCall(each.call, call) && isDeepStrictEqual(each.condition, condition),
  )?.judgement;
}
