import { CLAUDE_CODE_VERSION, VERSION } from '../../core/version.ts';
import { byName } from './by-name.ts';
import type { Report, RepositoryReport } from './schema.ts';

type Details = Pick<Report, 'policy' | 'sandbox' | 'scope'> & Partial<Pick<Report, 'errors' | 'createdAt'>>;

export function buildReport(repositories: RepositoryReport[], details: Details): Report {
  const { policy, sandbox, scope, errors = [], createdAt = new Date().toISOString() } = details;
  return {
    schemaVersion: 1,
    status: statusOf(repositories, errors),
    createdAt,
    tool: { version: VERSION, claudeCode: CLAUDE_CODE_VERSION },
    policy,
    sandbox,
    scope,
    errors,
    repositories: repositories.toSorted(byName),
  };
}

export function statusOf(repositories: RepositoryReport[], errors: string[]): Report['status'] {
  const statuses = new Set(repositories.map(({ status }) => status));
  if (errors.length > 0 || statuses.has('error')) return 'error';
  return statuses.has('fail') ? 'fail' : 'pass';
}

/** The entry for a repository in which nothing was audited. */
export function unaudited(
  name: string,
  status: 'not-applicable' | 'error',
  reason: string,
  policy: string,
): RepositoryReport {
  const nothing = { guards: [], hooks: [], findings: [], waivers: [], nestedProjects: [] };
  return { name, status, reason, policy, ...nothing, stats: { runs: 0, hookCpuMs: 0, ms: 0 } };
}

export const EXIT_STATUS: Record<Report['status'], number> = { pass: 0, fail: 1, error: 2 };
