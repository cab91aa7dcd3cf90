import type { Finding } from '../../core/finding.ts';
import { changedPaths, findBase, openCheckout } from '../../io/git/checkout.ts';
import type { Project } from '../../io/project/types.ts';
import type { Sandbox } from '../../io/sandbox/types.ts';
import type { TemporaryFolder } from '../../io/temporary.ts';
import type { OrganisationPolicy, Policy } from '../../policy/types.ts';
import { enforce } from '../../report/model/enforce.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import type { Target } from '../../runner/target.ts';
import { auditRepository, notApplicable } from '../pipeline/repository.ts';
import {
  everywhere,
  markNew,
  markWorsened,
  noLongerShown,
  pathsBelow,
  possiblyFixed,
  touchesHooks,
} from './findings.ts';
import { changesPackages, usesPackages } from './packages.ts';
import { type NamedPolicy, policyOfChange } from './policy.ts';
import { stillShown } from './recheck.ts';
import { openCommit, openHead } from './sides.ts';

export interface ChangeOptions {
  folder: string;
  /** A commit, branch or tag. */
  base: string;
  name: string;
  topics?: string[];
  organisation: NamedPolicy;
  sandbox: Sandbox;
  gitEnv?: Record<string, string>;
  onProgress?: (text: string) => void;
}

export interface Examined {
  repository: RepositoryReport;
  /** What was audited, and what it was held to. */
  project: Project;
  policy: Policy;
  organisation: OrganisationPolicy;
}

/** Audits a checkout under its base's policy, and says what is new, what was mended and what was already so. */
export async function examineChange(options: ChangeOptions): Promise<Examined> {
  const exported: TemporaryFolder[] = [];
  try {
    return await examine(options, exported);
  } finally {
    for (const folder of exported) folder.remove();
  }
}

async function examine(options: ChangeOptions, exported: TemporaryFolder[]): Promise<Examined> {
  const { name, topics, sandbox, onProgress } = options;
  const checkout = await openCheckout(options.folder, options.gitEnv);
  const [commits, head] = await Promise.all([findBase(checkout, options.base), openHead(checkout)]);
  const changed = await changedPaths(checkout, commits.fork);
  const fork = changed.all.length > 0 ? await openCommit(checkout, commits.fork, exported) : head;
  const tip = commits.tip === commits.fork ? fork : await openCommit(checkout, commits.tip, exported);
  const sides = { changed: changed.tracked, head, fork, tip };
  const held = await policyOfChange(options.organisation, { name, topics }, checkout, sides);
  const { policy, organisation, loosens } = held;

  // Ignored `.env` files belong to the checkout, whichever commit is in it.
  const onBase = { project: { ...fork.project, dotenvNames: head.project.dotenvNames }, policy, sandbox };
  const onHead = { project: head.project, policy, sandbox };
  const applied = !notApplicable({ name, files: fork.project, policy });
  const audited = await auditRepository({ ...onHead, name, applies: applied, onProgress });

  const inFolder = pathsBelow(checkout.prefix, changed.all);
  const hasOtherPackages = await changesPackages(changed.all, head.project);
  onProgress?.('Comparing with the base');
  // Where the policy did not apply to the base, every finding is new; where nothing changed, none is.
  const { findings, mended } =
    applied && (inFolder.length > 0 || hasOtherPackages)
      ? await compare(audited, { onHead, onBase: { ...onBase, onProgress }, changed: inFolder, hasOtherPackages })
      : { findings: markNew(audited.findings, everywhere(audited.findings, applied)), mended: [] };

  const policyOnly = changed.tracked.length > 0 && changed.tracked.every((file) => held.files.includes(file));
  const change = { against: commits.fork, mended, loosens, policyOnly };
  const repository = enforce({ ...audited, findings, change }, policy, new Date().toISOString());
  return { repository, project: head.project, policy, organisation };
}

interface Comparison {
  onHead: Target;
  onBase: Target;
  changed: string[];
  hasOtherPackages: boolean;
}

async function compare(
  { name, findings }: RepositoryReport,
  { onHead, onBase, changed, hasOtherPackages }: Comparison,
): Promise<{ findings: Finding[]; mended: Finding[] }> {
  const isTouched = (await touchesHooks(changed, onHead)) || (await touchesHooks(changed, onBase));
  // Notes fail nothing and would be half of the runs, so they are taken for old while the hooks look untouched.
  const replayed = findings.filter(({ severity, evidence }) => isTouched || severity !== 'note' || !evidence.length);
  const isUnfaithful = hasOtherPackages ? usesPackages : undefined;
  const answers = await stillShown(replayed, { from: onHead, on: onBase, isUnfaithful });
  const shown = everywhere(findings, true).map((old, at) => answers[replayed.indexOf(findings[at] as Finding)] ?? old);
  const marked = markNew(findings, shown);
  if (!isTouched) return { findings: marked, mended: [] };

  const before = (await auditRepository({ ...onBase, name, applies: true })).findings;
  const judged = markWorsened(marked, before);
  // A finding can also go because another fault now hides it.
  const gone = possiblyFixed(judged, before, onHead.project);
  return { findings: judged, mended: noLongerShown(gone, await stillShown(gone, { from: onBase, on: onHead })) };
}
