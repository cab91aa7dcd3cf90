import { messageOf } from '../errors.ts';
import { NO_ORGANISATION } from '../policy/defaults.ts';
import { buildReport } from '../report/build.ts';
import type { Report } from '../report/schema.ts';

/** The report of a run that could not audit. */
export function failureReport(error: unknown, policy = NO_ORGANISATION.source): Report {
  return buildReport([], { policy: { source: policy, digest: '' }, errors: [messageOf(error)] });
}
