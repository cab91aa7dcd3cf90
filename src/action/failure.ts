import { getInput } from '@actions/core';
import { explainError } from '../core/errors.ts';
import { buildReport, unaudited } from '../report/model/build.ts';
import type { Report } from '../report/model/schema.ts';

/** The report of a run that could not audit: one repository, if it is named, or anything at all. */
export function failureReport(error: unknown, repository?: string): Report {
  const policy = { source: getInput('policy') || 'none', digest: '' };
  const reason = explainError(error);
  return repository
    ? buildReport([unaudited(repository, 'error', reason, policy.source)], { policy })
    : buildReport([], { policy, errors: [reason] });
}
