import { getInput, setFailed } from '@actions/core';
import { messageOf } from '../core/errors.ts';
import { printable } from '../core/text/plain.ts';
import { failureReport } from './failure.ts';
import { type Destination, defaultDestination, readInputs } from './inputs.ts';
import { auditOrganisationAction } from './organisation.ts';
import { publish } from './publish.ts';
import { auditRepositoryAction } from './repository.ts';

// Until a report says otherwise, the audit has not been done.
process.exitCode = 2;

const isOrganisation = Boolean(getInput('org') || getInput('merge'));
let destination: Destination = defaultDestination();
try {
  // Every path among the inputs starts there.
  if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
  const inputs = readInputs();
  destination = inputs;
  await (isOrganisation ? auditOrganisationAction(inputs) : auditRepositoryAction(inputs));
} catch (error) {
  const repository = isOrganisation ? undefined : process.env.GITHUB_REPOSITORY;
  await publish(failureReport(error, repository), destination).catch((again: unknown) =>
    setFailed(printable(messageOf(again))),
  );
}
