import { getInput } from '@actions/core';
import { messageOf } from '../core/errors.ts';
import { buildReport, unaudited } from '../report/model/build.ts';
import type { Report } from '../report/model/schema.ts';

/** The report of a run that could not audit: one repository, if it is named, or anything at all. */
export function failureReport(error: unknown, repository?: string): Report {
  const policy = { source: getInput('policy') || 'none', digest: '' };
  return repository
    ? buildReport([unaudited(repository, 'error', messageOf(error), policy.source)], { policy })
    : buildReport([], { policy, errors: [messageOf(error)] });
}
