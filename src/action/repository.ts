// The Action on one repository: a pull request, a merge queue entry, a push or a scheduled run.

import path from 'node:path';
import { context } from '@actions/github';
import { withPackages } from '../commands/batch/packages.ts';
import { type Examined, examineChange } from '../commands/diff/examine.ts';
import { attachPatches } from '../commands/fix/patches.ts';
import { loadPolicy } from '../commands/load-policy.ts';
import { auditWithEvidence } from '../commands/pipeline/repository.ts';
import { optionsToRepeat } from '../commands/repeat-options.ts';
import { openProject } from '../io/project/open.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import type { Sandbox } from '../io/sandbox/types.ts';
import { temporaryFolder } from '../io/temporary.ts';
import { isRemotePolicy } from '../policy/load.ts';
import { resolvePolicy } from '../policy/resolve.ts';
import { buildReport } from '../report/model/build.ts';
import { withOptions } from '../report/model/printed-commands.ts';
import type { Report } from '../report/model/schema.ts';
import { annotateLog, annotationsOf, annotationsOfError } from './annotations.ts';
import { obtainBase } from './base.ts';
import { type RunEvent, readEvent } from './event.ts';
import { failureReport } from './failure.ts';
import { type AuditResult, giveFeedback } from './feedback.ts';
import type { Inputs } from './inputs.ts';
import { log, publish } from './publish.ts';
import { inspectWorkspace, type Workspace } from './workspace.ts';

export async function auditRepositoryAction(inputs: Inputs): Promise<void> {
  const result = await auditOrFail(inputs, readEvent(context));
  annotateLog(result.annotations);
  await publish(result.report, inputs).finally(() => giveFeedback(result, inputs));
}

/** A failure is a result too, so that the comment never goes on showing an earlier result. */
async function auditOrFail(inputs: Inputs, event: RunEvent): Promise<AuditResult> {
  let workspace: Workspace | undefined;
  let report: Report;
  let failure: unknown;
  try {
    workspace = await inspectWorkspace(inputs.folder, event);
    report = await audit(workspace, inputs);
  } catch (error) {
    failure = error;
    report = failureReport(error, process.env.GITHUB_REPOSITORY);
  }
  const prefix = workspace?.checkout.prefix ?? path.relative('.', inputs.folder).replace(/.$/, '$&/');
  const annotations = [
    ...annotationsOfError(failure, prefix),
    ...report.repositories.flatMap((repository) => annotationsOf(repository, prefix)),
  ];
  return { event: workspace?.event ?? event, report, annotations, prefix };
}

async function audit(workspace: Workspace, inputs: Inputs): Promise<Report> {
  const sandbox = createSandbox(inputs.sandbox);
  return withPackages(
    { install: inputs.install, sandbox, onProgress: log },
    () => examine(workspace, inputs, sandbox),
    (examined) => reportOf(examined, workspace, inputs, sandbox),
  );
}

async function reportOf(examined: Examined, workspace: Workspace, inputs: Inputs, sandbox: Sandbox): Promise<Report> {
  const { repository: audited, project, organisation } = examined;
  // A patch is an extra, so failing to find one must not change the verdict.
  const repository = workspace.event.pullRequest
    ? await attachPatches(examined, project).catch(() => audited)
    : audited;
  const place = {
    commit: workspace.event.commit,
    folder: workspace.checkout.prefix.slice(0, -1) || undefined,
    url: workspace.checkout.prefix ? undefined : `${context.serverUrl}/${repository.name}`,
    visibility: context.payload.repository?.visibility,
  };
  const identity = repository.stats.runs > 0 ? await sandbox.identify() : undefined;
  const repeated = optionsToRepeat({ policy: inputs.policy, image: inputs.sandbox.image }, inputs.folder);
  return buildReport([{ ...withOptions(repository, repeated), ...place }], {
    policy: { source: organisation.source, digest: organisation.digest },
    sandbox: identity && { backend: identity.backend, image: identity.image },
  });
}

async function examine(workspace: Workspace, inputs: Inputs, sandbox: Sandbox): Promise<Examined> {
  const { folder, policy: reference } = inputs;
  const name = `${context.repo.owner}/${context.repo.repo}`;
  const topics: string[] | undefined = context.payload.repository?.topics;
  const load = () => loadPolicy(reference, { token: inputs.policyToken, onWait: log });

  const alone = async (): Promise<Examined> => {
    const [organisation, project] = await Promise.all([load(), openProject(folder)]);
    const policy = await resolvePolicy(organisation, { name, topics, files: project });
    return { ...(await auditWithEvidence({ project, name, policy, sandbox })), project, organisation };
  };
  const { kind, base: wanted } = workspace.event;
  if (!wanted) return alone();

  const store = temporaryFolder('base');
  try {
    const organisation = reference && !isRemotePolicy(reference) ? reference : await load();
    const base = await obtainBase(workspace, wanted, inputs.token, store.path).catch((error: unknown) => {
      // A forced push can take the commit before it away. What was pushed is by now the default branch's policy.
      if (kind !== 'push' || wanted.startsWith('refs/')) throw error;
      log(`The commit before this push, ${wanted}, cannot be fetched, so every error counts.`);
    });
    const token = inputs.token ? async () => inputs.token : undefined;
    const remote = { serverUrl: context.serverUrl, name, token, isPrivate: context.payload.repository?.private };
    return await (base ? examineChange({ folder, ...base, remote, name, topics, organisation, sandbox }) : alone());
  } finally {
    store.remove();
  }
}
