import { changedPaths, findBase, openCheckout } from '../../io/git/checkout.ts';
import type { Project } from '../../io/project/types.ts';
import type { Sandbox } from '../../io/sandbox/types.ts';
import type { TemporaryFolder } from '../../io/temporary.ts';
import type { OrganisationPolicy } from '../../policy/types.ts';
import { enforce } from '../../report/model/enforce.ts';
import { auditWithEvidence, notApplicable, type RepositoryAudit } from '../pipeline/repository.ts';
import { compareWithBase } from './compare.ts';
import { everywhere, markNew } from './findings.ts';
import { changesPackages } from './packages.ts';
import { type NamedPolicy, policyOfChange } from './policy.ts';
import { openCommit, openHead } from './sides.ts';
import { pathsBelow } from './touched.ts';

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

export interface Examined extends RepositoryAudit {
  /** What was audited, and the organisation's policy that it was held to. */
  project: Project;
  organisation: OrganisationPolicy;
}

/** Audits a checkout under its base's policy, and says what is new, what is fixed and what is unchanged. */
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
  const onBase = { project: { ...fork.project, dotenvNames: head.project.dotenvNames }, policy, sandbox, onProgress };
  const onHead = { project: head.project, policy, sandbox };
  const applied = !notApplicable({ name, files: fork.project, policy });
  const audited = await auditWithEvidence({ ...onHead, name, applies: applied, onProgress });

  const inFolder = pathsBelow(checkout.prefix, changed.all);
  const hasOtherPackages = await changesPackages(changed.all, head.project);
  onProgress?.('Comparing with the base');
  const found = audited.repository.findings;
  // Where the policy did not apply to the base, every finding is new; where nothing changed, none is.
  const { findings, fixed } =
    applied && (inFolder.length > 0 || hasOtherPackages)
      ? await compareWithBase(audited, { head: onHead, base: onBase, changed: inFolder, hasOtherPackages })
      : { findings: markNew(found, everywhere(found, applied)), fixed: [] };

  const policyOnly = changed.tracked.length > 0 && changed.tracked.every((file) => held.files.includes(file));
  const change = { against: commits.fork, mended: fixed, loosens, policyOnly };
  const repository = enforce({ ...audited.repository, findings, change }, policy, new Date().toISOString());
  return { repository, audits: audited.audits, project: head.project, organisation };
}
