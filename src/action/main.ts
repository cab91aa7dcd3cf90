import * as core from '@actions/core';
import { enableDebug } from '../core/debug.ts';
import { exitOnUncaughtError, explainError } from '../core/errors.ts';
import { printable } from '../core/text/plain.ts';
import { failureReport } from './failure.ts';
import { type Destination, defaultDestination, readInputs } from './inputs.ts';
import { auditOrganisationAction } from './organisation.ts';
import { publish } from './publish.ts';
import { auditRepositoryAction } from './repository.ts';

/** For an error after which no report can be written. */
function giveUp(explanation: string): void {
  process.exitCode = 2;
  core.error(printable(explanation), { title: 'hookproof' });
  core.setOutput('status', 'error');
}

// Until a report says otherwise, the audit has not been done.
process.exitCode = 2;
exitOnUncaughtError(giveUp);
if (core.isDebug()) enableDebug(core.debug);

const isOrganisation = Boolean(core.getInput('org') || core.getInput('merge'));
let destination: Destination = defaultDestination();
try {
  // Every path among the inputs starts there.
  if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
  const inputs = readInputs();
  destination = inputs;
  await (isOrganisation ? auditOrganisationAction(inputs) : auditRepositoryAction(inputs));
} catch (error) {
  const repository = isOrganisation ? undefined : process.env.GITHUB_REPOSITORY;
  await publish(failureReport(error, repository), destination).catch((again: unknown) => giveUp(explainError(again)));
}
