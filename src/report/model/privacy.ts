import { readFileSync } from 'node:fs';
import { unaudited } from './build.ts';
import type { Report, RepositoryReport } from './schema.ts';

const HIDDEN_REASON = 'Its details are hidden, because this workflow may be public.';

/** Whether anyone may read this process's output: it is in a workflow whose repository is not known to be private. */
export function logMayBePublic(): boolean {
  const { GITHUB_ACTIONS, GITHUB_EVENT_PATH = '' } = process.env;
  if (GITHUB_ACTIONS !== 'true' && !GITHUB_EVENT_PATH) return false;
  try {
    const { repository } = JSON.parse(readFileSync(GITHUB_EVENT_PATH, 'utf8'));
    return !(repository.private ?? isPrivate(repository));
  } catch {
    return true;
  }
}

/** The report as it may be printed here. */
export function forLog(report: Report, showPrivate = false): Report {
  return showPrivate || !logMayBePublic() ? report : withholdPrivate(report);
}

export function isPrivate({ visibility }: Pick<RepositoryReport, 'visibility'>): boolean {
  return visibility === 'private' || visibility === 'internal';
}

/** A private repository keeps only its status, and moves to the end, since its position would hint at its name. */
export function withholdPrivate(report: Report): Report {
  const hidden = report.repositories.filter(isPrivate).map(({ status }) => status);
  const placeholders = hidden.sort().map((status, index) => ({
    ...unaudited(`private repository ${index + 1}`, 'error', HIDDEN_REASON, report.policy.source),
    status,
    visibility: 'private' as const,
  }));
  return {
    ...report,
    // GitHub's messages may name a repository that it would not list.
    errors: report.errors.map((text) => text.replace(/[\w.-]+\/[\w.-]+/g, '…')),
    repositories: [...report.repositories.filter((each) => !isPrivate(each)), ...placeholders],
    departed: report.departed?.map((each) =>
      isPrivate(each) ? { ...each, id: undefined, name: 'a private repository' } : each,
    ),
  };
}
