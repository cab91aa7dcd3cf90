import { UserError } from '../../core/errors.ts';
import { type Checkout, changedPaths, openCheckout, resolveBase } from '../../io/git/checkout.ts';
import { findForkPoint } from '../../io/git/fork-point.ts';
import type { Remote } from '../../io/github/fetch.ts';
import type { Project } from '../../io/project/types.ts';
import type { Sandbox } from '../../io/sandbox/types.ts';
import type { TemporaryFolder } from '../../io/temporary.ts';
import type { OrganisationPolicy } from '../../policy/types.ts';
import { enforce } from '../../report/model/enforce.ts';
import { withIdleEntries } from '../../report/model/idle-entries.ts';
import { isFailing } from '../../report/model/queries.ts';
import { auditWithEvidence, type RepositoryAudit } from '../pipeline/repository.ts';
import { compareWithBase } from './compare.ts';
import { editsOf } from './edits.ts';
import { everywhere, markNew } from './findings.ts';
import { type NamedPolicy, policyOfChange } from './policy.ts';
import { pairProjects } from './projects.ts';
import { mayFetchSubmodules, openCommit, openHead } from './sides.ts';

export interface ChangeOptions {
  folder: string;
  /** A commit, branch or tag. */
  base: string;
  /** The commit at which the change began, where the checkout's own history may not tell. */
  fork?: string;
  name: string;
  topics?: string[];
  organisation: NamedPolicy;
  sandbox: Sandbox;
  gitEnv?: Record<string, string>;
  /** Where the base's submodules can be fetched from. */
  remote?: Remote;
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
  const [commits, head] = await Promise.all([findCommits(checkout, options), openHead(checkout)]);
  const changed = await changedPaths(checkout, commits.fork);
  const remote = mayFetchSubmodules(head, changed.all) ? options.remote : undefined;
  const fork = changed.all.length > 0 ? await openCommit(checkout, commits.fork, exported, remote) : head;
  const tip = commits.tip === commits.fork ? fork : await openCommit(checkout, commits.tip, exported);
  const sides = { changed: changed.tracked, head, fork, tip };
  const held = await policyOfChange(options.organisation, { name, topics }, checkout, sides);
  const { policy, organisation, loosens } = held;

  const projects = pairProjects(head.project, fork.project, policy);
  const onHead = { project: head.project, policy, sandbox };
  const audited = await auditWithEvidence({ ...onHead, name, projects, onProgress });

  onProgress?.('Comparing with the base');
  const found = audited.repository.findings;
  const { findings, fixed } =
    projects.length > 0 && changed.all.length > 0
      ? await compareWithBase(audited, {
          head: onHead,
          base: { project: fork.project, policy, sandbox, onProgress },
          projects,
          edits: editsOf(changed.all, fork.whole, head.whole),
          prefix: checkout.prefix,
        })
      : { findings: markNew(found, everywhere(found, true)), fixed: [] };
  if (commits.isForkUnknown && findings.some((finding) => finding.isNew && isFailing(finding))) {
    throw new UserError(
      `This clone is too shallow to show where the change left ${options.base}, so its errors cannot be told from ` +
        'those that the base has fixed since. Run `git fetch --unshallow` first.',
    );
  }

  const policyOnly = changed.tracked.length > 0 && changed.tracked.every((file) => held.files.includes(file));
  const newlyHeld = projects.flatMap(({ folder = '.', isNewlyHeld }) => (isNewlyHeld ? folder : []));
  const policyNowAppliesTo = newlyHeld.length > 0 ? newlyHeld : undefined;
  const change = { against: commits.fork, mended: fixed, loosens, policyOnly, policyNowAppliesTo };
  const today = new Date().toISOString();
  const judged = enforce({ ...audited.repository, findings, change }, policy, today);
  const repository = withIdleEntries(judged, held.edit, today);
  return { repository, audits: audited.audits, project: head.project, organisation };
}

/** What the base did after the fork is not the change's doing. With no known fork, only a clean result can stand. */
async function findCommits(
  checkout: Checkout,
  { base, fork: known }: ChangeOptions,
): Promise<{ tip: string; fork: string; isForkUnknown: boolean }> {
  const tip = await resolveBase(checkout, base);
  const fork = known ?? (await findForkPoint(checkout.git, tip, 'HEAD')).commit;
  return { tip, fork: fork ?? tip, isForkUnknown: fork === undefined };
}
