import { messageOf } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';
import { createOnce, type Octokit, statusOf } from '../../io/github/client.ts';
import type { ListedRepository } from '../../io/github/listing.ts';
import { renderMarkdown } from '../../report/formats/markdown/render.ts';
import type { Report, RepositoryReport } from '../../report/model/schema.ts';

const TITLE = "Claude Code's guards do not meet the policy";
const MARKER = '<!-- hookproof:organisation';
const MAX_BYTES = 65_000;

export interface IssueFailure {
  repository: RepositoryReport;
  reason: string;
}

/** Keeps one issue open in each failing repository, and closes it once the repository no longer fails. */
export async function syncIssues(
  github: Octokit,
  report: Report,
  { author, listed }: { author: string; listed: ListedRepository[] },
): Promise<IssueFailure[]> {
  const details = new Map(listed.map((each) => [each.name, each]));
  const failures: IssueFailure[] = [];
  // One at a time, as GitHub asks of clients that write.
  for (const repository of report.repositories) {
    const { acceptsIssues, openIssues } = details.get(repository.name) ?? {};
    // An audit that could not be done neither opens an issue nor closes one.
    const needsSync = repository.status === 'fail' || (repository.status !== 'error' && openIssues);
    if (!needsSync) continue;
    try {
      if (acceptsIssues) await syncIssue(github, author, report, repository);
      else if (repository.status === 'fail')
        failures.push({ repository, reason: 'It is archived, or has issues turned off.' });
    } catch (error) {
      const hint = statusOf(error) === 403 ? ' The token needs `issues: write` there.' : '';
      failures.push({ repository, reason: messageOf(error) + hint });
    }
  }
  return failures;
}

async function syncIssue(github: Octokit, author: string, report: Report, repository: RepositoryReport): Promise<void> {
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
      await issues.update({ owner, repo, issue_number: open.number, state: 'closed', state_reason: 'completed' });
    return;
  }

  const marker = `${MARKER} ${digest(comparableFindings(repository))} -->`;
  if (open?.body?.startsWith(marker)) return;
  const alone: Report = { ...report, status: 'fail', scope: undefined, errors: [], repositories: [repository] };
  const body = `${marker}\n${renderMarkdown(alone, { purpose: 'issue', maxBytes: MAX_BYTES })}`;
  const existing = open ?? (await find('closed'));
  if (existing) {
    await issues.update({ owner, repo, issue_number: existing.number, state: 'open', body });
  } else {
    const create = async () => (await issues.create({ owner, repo, title: TITLE, body })).data;
    await createOnce<unknown>(create, () => find('open'));
  }
}

/** An issue is edited only when these change, and not for dates, timings or lines that have moved. */
function comparableFindings({ findings }: RepositoryReport): unknown {
  return findings.map(({ fingerprint, severity, waiver, evidence }) => [
    fingerprint,
    severity,
    waiver,
    evidence.map(({ call, condition }) => [call, condition]),
  ]);
}
