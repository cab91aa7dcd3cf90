import { messageOf } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';
import { createOnce, isRateLimited, type Octokit, statusOf } from '../../io/github/client.ts';
import type { ListedRepository } from '../../io/github/listing.ts';
import { WritePace } from '../../io/github/write-pace.ts';
import { renderMarkdown } from '../../report/formats/markdown/render.ts';
import type { Report, RepositoryReport } from '../../report/model/schema.ts';

const TITLE = "Claude Code's guards do not meet the policy";
const MARKER = '<!-- hookproof:organisation';
const MAX_BYTES = 65_000;

export interface IssueFailure {
  repository: RepositoryReport;
  reason: string;
}

interface IssueOptions {
  author: string;
  listed: ListedRepository[];
  /** How many scans share the token's limits. */
  shards?: number;
  onProgress?: (text: string) => void;
}

/**
 * Keeps one issue open in each failing repository, and closes it once the repository no longer fails.
 * `postponed` counts the repositories that GitHub's limits left no room for.
 */
export async function syncIssues(
  github: Octokit,
  report: Report,
  { author, listed, shards, onProgress }: IssueOptions,
): Promise<{ failures: IssueFailure[]; postponed: number }> {
  const details = new Map(listed.map((each) => [each.name, each]));
  // An audit that could not be done neither opens an issue nor closes one.
  const due = report.repositories.filter(
    ({ name, status }) => status === 'fail' || (status !== 'error' && details.get(name)?.openIssues),
  );
  const pace = new WritePace(shards);
  const failures: IssueFailure[] = [];
  for (const [index, repository] of due.entries()) {
    const stopped = { failures, postponed: due.length - index };
    if (pace.isUsedUp) return stopped;
    onProgress?.(`Updating issue ${index + 1} of ${due.length}`);
    try {
      if (details.get(repository.name)?.acceptsIssues) await syncIssue({ github, author, pace }, report, repository);
      else if (repository.status === 'fail')
        failures.push({ repository, reason: 'It is archived, or has issues turned off.' });
    } catch (error) {
      if (isRateLimited(error)) return stopped;
      const hint = statusOf(error) === 403 ? ' The token needs `issues: write` there.' : '';
      failures.push({ repository, reason: messageOf(error) + hint });
    }
  }
  return { failures, postponed: 0 };
}

async function syncIssue(
  { github, author, pace }: { github: Octokit; author: string; pace: WritePace },
  report: Report,
  repository: RepositoryReport,
): Promise<void> {
  const [owner = '', repo = ''] = repository.name.split('/');
  const { issues } = github.rest;
  // Anyone can paste the marker, so the author counts too.
  const find = async (state: 'open' | 'closed') => {
    const authored = await github.paginate(issues.listForRepo, { owner, repo, creator: author, state, per_page: 100 });
    return authored.find(({ body, pull_request }) => !pull_request && body?.startsWith(MARKER));
  };

  const open = await find('open');
  if (repository.status !== 'fail') {
    if (open)
      await pace.write(() =>
        issues.update({ owner, repo, issue_number: open.number, state: 'closed', state_reason: 'completed' }),
      );
    return;
  }

  const marker = `${MARKER} ${digest(comparableContent(repository))} -->`;
  if (open?.body?.startsWith(marker)) return;
  const alone: Report = { ...report, status: 'fail', scope: undefined, errors: [], repositories: [repository] };
  const body = `${marker}\n${renderMarkdown(alone, { purpose: 'issue', maxBytes: MAX_BYTES })}`;
  const existing = open ?? (await find('closed'));
  if (existing) {
    await pace.write(() => issues.update({ owner, repo, issue_number: existing.number, state: 'open', body }));
  } else {
    const create = () => pace.write(() => issues.create({ owner, repo, title: TITLE, body }));
    await createOnce<unknown>(create, () => find('open'));
  }
}

/** An issue is edited only when these change, and not for dates, timings or lines that have moved. */
function comparableContent({ findings, contact }: RepositoryReport): unknown {
  const problems = findings.map(({ fingerprint, severity, waiver, evidence }) => [
    fingerprint,
    severity,
    waiver,
    evidence.map(({ call, condition }) => [call, condition]),
  ]);
  return contact ? [problems, contact] : problems;
}
