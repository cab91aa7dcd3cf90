import { enforce } from '../../policy/enforce.ts';
import type { OrganisationPolicy, Policy } from '../../policy/types.ts';
import type { Project } from '../../project/types.ts';
import type { Finding, RepositoryReport } from '../../report/schema.ts';
import type { Sandbox } from '../../sandbox/types.ts';
import type { TemporaryFolder } from '../../system/temporary.ts';
import { stillShown } from '../replay.ts';
import { auditRepository, notApplicable } from '../repository.ts';
import { everywhere, markNew, noLongerShown, possiblyMended, touchesHooks } from './findings.ts';
import { changedPaths, findBase, openCheckout } from './git.ts';
import { type NamedPolicy, policyOfChange } from './policy.ts';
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
export async function auditChange(options: ChangeOptions): Promise<RepositoryReport> {
  return (await examineChange(options)).repository;
}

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
  const { findings, hooks } = audited;

  const inFolder = changed.all.flatMap((file) =>
    file.startsWith(checkout.prefix) ? [file.slice(checkout.prefix.length)] : [],
  );
  // Where the policy did not apply to the base, every finding is new; where nothing changed, none is.
  const isComparable = applied && inFolder.length > 0;
  onProgress?.('Comparing with the base');
  const shown = isComparable ? await stillShown(onBase, findings, hooks) : everywhere(findings, applied);
  const marked = markNew(findings, shown);

  let mended: Finding[] = [];
  if (isComparable && [head, fork].some(({ project }) => touchesHooks(inFolder, project, policy))) {
    const before = await auditRepository({ ...onBase, name, applies: true, onProgress });
    // A finding can also go because another fault now hides it.
    const gone = possiblyMended(marked, before.findings);
    mended = noLongerShown(gone, await stillShown(onHead, gone, before.hooks));
  }

  const policyOnly = changed.tracked.length > 0 && changed.tracked.every((file) => held.files.includes(file));
  const change = { against: commits.fork, mended, loosens, policyOnly };
  const repository = enforce({ ...audited, findings: marked, change }, policy, new Date().toISOString());
  return { repository, project: head.project, policy, organisation };
}
