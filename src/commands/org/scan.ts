import { UserError } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';
import { counted } from '../../core/text/phrase.ts';
import type { Access } from '../../io/github/access.ts';
import type { Grant } from '../../io/github/app.ts';
import { viewerOf, WORKFLOW_AUTHOR } from '../../io/github/graphql.ts';
import { type ListedRepository, listRepositories } from '../../io/github/listing.ts';
import { unaudited } from '../../report/model/build.ts';
import { listingDigest } from '../../report/model/comparison/vanished.ts';
import { withOptions } from '../../report/model/printed-commands.ts';
import { isPrivate } from '../../report/model/privacy.ts';
import type { Report, RepositoryReport } from '../../report/model/schema.ts';
import { inShard } from '../../report/model/shard.ts';
import { type AuditResult, Batch, type BatchOptions } from '../batch/batch.ts';
import { withSettingsOnly, withWholeTree } from './fetch.ts';
import { type Filters, isSelected } from './filter.ts';
import { type AcceptedGaps, gapsOf } from './gaps.ts';
import { hasHooksFolder, MARKER_PATHS } from './markers.ts';

export interface OrganisationOptions extends BatchOptions, AcceptedGaps {
  filters: Filters;
  /** Whether to keep an issue in each failing repository. */
  issues?: boolean;
  /** Keeps private repositories' names out of warnings. */
  withholdsPrivate?: boolean;
  /** The options that the commands in findings repeat. */
  repeated?: string;
  /** Gets the report before any issue is written, which can take many minutes. */
  onReport?: (report: Report) => Promise<void>;
}

/** Audits the default branch of every repository of an organisation or a user. */
export async function auditOrganisation(access: Access, options: OrganisationOptions): Promise<Report> {
  const { github, serverUrl } = access;
  const { filters, shard, onProgress, repeated = '' } = options;
  const batch = await Batch.open(options);
  const grant = await access.grant();
  const author = await authorOfIssues(access, grant, options);
  await warnOfWorkflowToken(access, options);
  const listing = await listRepositories(github, access.owner, { paths: MARKER_PATHS, author, onProgress });
  const { owner, repositories } = listing;

  const selected = repositories.filter((repository) => isSelected(repository, filters));
  const inThisShard = selected.filter(({ name }) => inShard(name, shard));
  const results = await batch.each(inThisShard, (repository) => auditListed(repository, access, batch, options));
  const entries = inThisShard.map(({ id, name, commit, visibility, topics }, index) => ({
    ...withOptions(results[index] as RepositoryReport, repeated),
    ...{ id, commit, url: `${serverUrl}/${name}`, visibility, topics: topics.length > 0 ? topics : undefined },
  }));

  const filteredOut = repositories.filter((repository) => !isSelected(repository, filters));
  const scope = {
    owner,
    listed: repositories.length,
    filteredOut: filteredOut.length,
    filteredOutDigests: filteredOut.map(listingDigest).sort(),
    digest: digest(selected.map(listingDigest).sort()),
    shard,
  };
  const errors = [...listing.errors, ...gapsOf(listing, grant, options)];
  const report = await batch.report(entries, { scope, errors });
  await options.onReport?.(report);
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

  const remote = { serverUrl, name, token, isPrivate: repository.visibility !== 'public' };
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

/** Nobody, if no issue is to be written. */
async function authorOfIssues({ github }: Access, grant: Grant, { issues, onWarning }: OrganisationOptions) {
  if (!issues) return undefined;
  if (!grant.lacksIssues) return viewerOf(github);
  onWarning?.('No issue is written, because the GitHub App lacks the permission `issues: write`.');
  return undefined;
}

async function updateIssues(
  { github }: Access,
  report: Report,
  author: string,
  listed: ListedRepository[],
  { shard, onProgress, onWarning, withholdsPrivate }: OrganisationOptions,
): Promise<void> {
  const { syncIssues } = await import('./issues.ts');
  const { failures, postponed } = await syncIssues(github, report, { author, listed, shards: shard?.of, onProgress });
  for (const { repository, reason } of failures) {
    const where = withholdsPrivate && isPrivate(repository) ? 'a private repository.' : `${repository.name}: ${reason}`;
    onWarning?.(`Could not update the issue in ${where}`);
  }
  if (postponed > 0) {
    const left = counted(postponed, 'repository', 'repositories');
    onWarning?.(`GitHub allows no more writes for now, so a later scan will update the issues of ${left}.`);
  }
}
