import type { Finding } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import type { FileSet, Project } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import { unaudited } from '../../report/model/build.ts';
import { enforce } from '../../report/model/enforce.ts';
import { applyRules, findingsOf } from '../../report/model/findings.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import { collectEvidence, withoutRuns } from '../../runner/collect.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import { adopt, nestedTarget, type ProjectResult } from '../pipeline/nested.ts';
import { notApplicable } from '../pipeline/repository.ts';
import { candidatesFor } from './candidates.ts';
import { diffOf } from './changes.ts';
import { type Audit, identityOf } from './proof.ts';
import { type AppliedFix, Search } from './search.ts';

/** Each patch is proven alone, which costs an audit or more. */
const MAX_PATCHES = 6;

export interface FixResult {
  fixes: AppliedFix[];
  changes: FileSet;
  /** The errors and warnings that remain once the changes are made. */
  left: { finding: Finding; whyNot?: string }[];
  passes: { before: boolean; after: boolean };
}

/** Finds and proves repairs for a repository and the nested projects that its policy names. Writes nothing. */
export async function fixRepository(target: Target): Promise<FixResult> {
  const { project, policy } = target;
  const outcome: FixResult = { fixes: [], changes: {}, left: [], passes: { before: true, after: true } };
  if (notApplicable({ name: '', files: project, policy })) return outcome;

  for (const folder of [undefined, ...policy.projects]) {
    const part = await partOf({ ...target, project: project.withChanges(outcome.changes) }, folder);
    const start = await part.audit(part.project);
    const { fixes, result, whyNot } = await new Search(part.audit).from(start);
    const left = result.findings.filter(({ severity, waiver }) => severity !== 'note' && !waiver);
    outcome.fixes.push(...fixes.map(({ finding, summary }) => ({ finding: part.reported(finding), summary })));
    outcome.left.push(...left.map((finding) => ({ finding: part.reported(finding), whyNot: whyNot(finding) })));
    Object.assign(outcome.changes, part.changesIn(result));
    outcome.passes.before &&= judged(start.findings.map(part.reported), policy).status === 'pass';
    outcome.passes.after &&= judged(result.findings.map(part.reported), policy).status === 'pass';
  }
  return outcome;
}

/**
 * Sets `patch` on what a change brings in or, with nothing to compare with, on errors. Each patch applies alone, and
 * also mends what its finding hid. No hook is run unless some such finding has a candidate.
 */
export async function attachPatches(target: Target, repository: RepositoryReport): Promise<RepositoryReport> {
  const wanted = repository.findings.filter(({ isNew, severity }) => isNew ?? severity === 'error');
  const patches = new Map<string, string>();
  let searches = 0;
  for (const folder of new Set(wanted.map(({ project }) => project))) {
    const part = await partOf(target, folder);
    const own = wanted.filter(({ project }) => project === folder);
    if (!own.some(part.hasCandidate)) continue;

    const start = await part.audit(part.project);
    const standing = new Set(start.findings.map(identityOf));
    for (const finding of start.findings) {
      const listed = own.find(({ fingerprint }) => fingerprint === part.reported(finding).fingerprint);
      if (!listed || !part.hasCandidate(listed) || searches++ >= MAX_PATCHES) continue;
      const isWanted = (other: Finding): boolean =>
        identityOf(other) === identityOf(finding) || !standing.has(identityOf(other));
      const { fixes, result } = await new Search(part.audit, isWanted).from(start);
      if (fixes.length > 0) patches.set(listed.fingerprint, await diffOf(target.project, part.changesIn(result)));
    }
  }
  const findings = repository.findings.map((finding) => {
    const patch = patches.get(finding.fingerprint);
    return patch ? { ...finding, patch } : finding;
  });
  return { ...repository, findings };
}

/** The root project or a nested one. Its audits name files from its own folder, and the report from the root. */
interface Part {
  project: Project;
  audit(project: Project): Promise<Audit>;
  reported(finding: Finding): Finding;
  /** Takes a finding as the report has it. */
  hasCandidate(finding: Finding): boolean;
  changesIn(audit: Audit): FileSet;
}

async function partOf(root: Target, folder: string | undefined): Promise<Part> {
  const target = folder === undefined ? root : await nestedTarget(root, folder);
  const { project, policy, onProgress } = target;
  const prefix = folder === undefined ? '' : `${root.project.stat(folder)?.realPath}/`;
  const local = (name: string): string => (folder === undefined ? name : name.slice(folder.length + 1));
  const resultOf = (findings: Finding[]): ProjectResult => ({
    guards: [],
    hooks: [],
    findings,
    stats: { runs: 0, hookCpuMs: 0 },
  });
  const reported = (finding: Finding): Finding =>
    folder === undefined ? finding : (adopt(resultOf([]), folder, resultOf([finding])).findings[0] ?? finding);

  const audits = new Map<string, Promise<Audit>>();
  async function auditOf(copy: Project): Promise<Audit> {
    const stage = audits.size === 0 ? 'Auditing' : `Trying repairs (${audits.size})`;
    const evidence = await HookRunner.using(
      { ...target, project: copy, onProgress: (text) => onProgress?.(`${stage}: ${text}`) },
      collectEvidence,
    );
    const findings = findingsOf(applyRules(evidence), evidence).map((finding) => ({
      ...finding,
      waiver: judged([reported(finding)], policy).findings[0]?.waiver,
    }));
    return { project: copy, evidence, findings };
  }

  return {
    project,
    reported,
    audit(copy) {
      const key = digest(Object.entries(copy.changes).sort());
      const audit = audits.get(key) ?? auditOf(copy);
      audits.set(key, audit);
      return audit;
    },
    hasCandidate({ file, hook, evidence, ...rest }) {
      const runsIn = (shown: Finding['evidence'][number]): typeof shown.runs =>
        shown.runs.map((run) => ({ ...run, hook: local(run.hook) }));
      const shown = evidence.map((each) => ({ ...each, runs: runsIn(each) }));
      const finding = { ...rest, file: local(file), hook: hook && local(hook), evidence: shown };
      const unrun = withoutRuns(HookRunner.open(target));
      return candidatesFor({ finding, files: project, evidence: unrun }).length > 0;
    },
    changesIn: (audit) =>
      Object.fromEntries(Object.entries(audit.project.changes).map(([file, entry]) => [prefix + file, entry])),
  };
}

/** Applies the policy's waivers, and decides between pass and fail. */
function judged(findings: Finding[], policy: Policy): RepositoryReport {
  return enforce(
    { ...unaudited('', 'error', '', policy.source), status: 'fail', findings },
    policy,
    new Date().toISOString(),
  );
}
