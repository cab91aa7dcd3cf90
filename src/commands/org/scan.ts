import { UserError } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';
import type { Access } from '../../io/github/access.ts';
import { viewerOf, WORKFLOW_AUTHOR } from '../../io/github/graphql.ts';
import { type ListedRepository, listRepositories } from '../../io/github/listing.ts';
import { filesOf } from '../../io/project/memory.ts';
import { resolvePolicy } from '../../policy/resolve.ts';
import { unaudited } from '../../report/model/build.ts';
import { isPrivate } from '../../report/model/privacy.ts';
import type { Report, RepositoryReport } from '../../report/model/schema.ts';
import { inShard } from '../../report/model/shard.ts';
import { type AuditResult, Batch, type BatchOptions } from '../batch/batch.ts';
import { notApplicable } from '../pipeline/repository.ts';
import { withSettingsOnly, withWholeTree } from './fetch.ts';
import { type Filters, isSelected } from './filter.ts';
import { hasHooksFolder, hasMarker, MARKER_PATHS } from './markers.ts';

export interface OrganisationOptions extends BatchOptions {
  filters: Filters;
  /** Whether to keep an issue in each failing repository. */
  issues?: boolean;
  /** Keeps private repositories' names out of warnings. */
  withholdsPrivate?: boolean;
}

const NO_FILES = filesOf({});

/** Audits the default branch of every repository of an organisation or a user. */
export async function auditOrganisation(access: Access, options: OrganisationOptions): Promise<Report> {
  const { github, serverUrl } = access;
  const { filters, shard, onProgress } = options;
  const batch = await Batch.open(options);
  const author = options.issues ? await viewerOf(github) : undefined;
  await warnOfWorkflowToken(access, options);
  const { owner, repositories, errors } = await listRepositories(github, access.owner, {
    paths: MARKER_PATHS,
    author,
    onProgress,
  });

  const selected = repositories.filter((repository) => isSelected(repository, filters));
  if (selected.length === 0 && errors.length === 0) {
    throw new UserError(`The filters leave none of the repositories of ${owner}: ${repositories.length} listed.`);
  }
  const inThisShard = selected.filter(({ name }) => inShard(name, shard));
  const results = await batch.each(inThisShard, (repository) => auditListed(repository, access, batch, options));
  const entries = inThisShard.map(({ name, commit, visibility }, index) => ({
    ...(results[index] as RepositoryReport),
    ...{ commit, url: `${serverUrl}/${name}`, visibility },
  }));

  const scope = {
    owner,
    listed: repositories.length,
    filteredOut: repositories.length - selected.length,
    // With the ids in it, the digest cannot be used to test a guess at a private name.
    digest: digest(selected.map(({ id, name }) => `${name} ${id}`).sort()),
    shard,
  };
  const report = await batch.report(entries, { scope, errors });
  if (author) await updateIssues(access, report, author, inThisShard, options);
  return report;
}

async function auditListed(
  repository: ListedRepository,
  { serverUrl, token }: Access,
  batch: Batch,
  { organisation }: OrganisationOptions,
): Promise<RepositoryReport> {
  const { id, name, topics, commit, defaultBranch, problem } = repository;
  if (problem) throw new UserError(`GitHub would not show it. ${problem}`);
  if (!commit) return unaudited(name, 'not-applicable', 'It is empty.', organisation.source);
  if (!hasMarker(repository)) {
    const policy = await resolvePolicy(organisation, { name, topics, files: NO_FILES });
    const entry = notApplicable({ name, files: NO_FILES, policy });
    if (entry) return entry;
  }

  const remote = { serverUrl, name, token };
  return batch.cached(id, [name, commit, defaultBranch, topics], async (): Promise<AuditResult> => {
    const bySettings = hasHooksFolder(repository)
      ? undefined
      : await withSettingsOnly(remote, commit, (project, sandbox) => batch.audit(project, { name, topics }, sandbox));
    return (
      bySettings ?? withWholeTree(remote, commit, defaultBranch, (project) => batch.audit(project, { name, topics }))
    );
  });
}

/** The listing gives no sign of what a token cannot see, and this is the token that people try first. */
async function warnOfWorkflowToken(access: Access, { filters, onWarning }: OrganisationOptions): Promise<void> {
  if (process.env.GITHUB_ACTIONS !== 'true' || filters.visibility?.join() === 'public') return;
  if ((await viewerOf(access.github).catch(() => '')) !== WORKFLOW_AUTHOR) return;
  onWarning?.(
    "A workflow's own token sees no other private repository, so none is audited. " +
      'Give a GitHub App or another token, or limit the scan to the visibility `public`.',
  );
}

async function updateIssues(
  { github }: Access,
  report: Report,
  author: string,
  listed: ListedRepository[],
  { onWarning, withholdsPrivate }: OrganisationOptions,
): Promise<void> {
  const { syncIssues } = await import('./issues.ts');
  for (const { repository, reason } of await syncIssues(github, report, { author, listed })) {
    const where = withholdsPrivate && isPrivate(repository) ? 'a private repository.' : `${repository.name}: ${reason}`;
    onWarning?.(`Could not update the issue in ${where}`);
  }
}
