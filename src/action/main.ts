import * as core from '@actions/core';
import { enableDebug } from '../core/debug.ts';
import { exitOnUncaughtError } from '../core/errors.ts';
import { printable } from '../core/text/plain.ts';
import { failureReport } from './failure.ts';
import { type Destination, defaultDestination, readInputs } from './inputs.ts';
import { auditOrganisationAction } from './organisation.ts';
import { publish } from './publish.ts';
import { auditRepositoryAction } from './repository.ts';

async function run(): Promise<void> {
  const isOrganisation = Boolean(core.getInput('org') || core.getInput('merge'));
  let destination: Destination = defaultDestination();
  try {
    // Paths in the inputs are relative to the workspace.
    if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
    const inputs = readInputs();
    destination = inputs;
    await (isOrganisation ? auditOrganisationAction(inputs) : auditRepositoryAction(inputs));
  } catch (error) {
    const repository = isOrganisation ? undefined : process.env.GITHUB_REPOSITORY;
    await publish(failureReport(error, repository), destination);
  }
}

// Until a report says otherwise, the audit has not been done.
process.exitCode = 2;
if (core.isDebug()) enableDebug(core.debug);
exitOnUncaughtError((explanation) => {
  core.error(printable(explanation), { title: 'hookproof' });
  core.setOutput('status', 'error');
});
void run();
