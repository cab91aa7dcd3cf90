import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { getInput, setSecret, warning } from '@actions/core';
import { loadPolicy } from '../commands/load-policy.ts';
import { VISIBILITIES } from '../commands/org/filter.ts';
import { auditOrganisation, type OrganisationOptions } from '../commands/org/scan.ts';
import { optionsToRepeat } from '../commands/repeat-options.ts';
import { limitDebugToStacks } from '../core/debug.ts';
import { messageOf, UserError } from '../core/errors.ts';
import { printable } from '../core/text/plain.ts';
import { accessTo } from '../io/github/access.ts';
import { basicCredentials } from '../io/github/fetch.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import { markChanges } from '../report/model/compare.ts';
import { mergeReports } from '../report/model/merge.ts';
import { forLog, logMayBePublic } from '../report/model/privacy.ts';
import { readReport } from '../report/model/read.ts';
import type { Report } from '../report/model/schema.ts';
import { choice, flag, type Inputs, list } from './inputs.ts';
import { log, publish } from './publish.ts';

const PROGRESS_EVERY_MS = 30_000;

/** Scans an organisation, or merges the reports of its shards. */
export async function auditOrganisationAction(inputs: Inputs): Promise<void> {
  const [owner, parts] = [getInput('org'), getInput('merge')];
  if (owner && parts) throw new UserError('Give `org` to scan, or `merge` to join the shards of a scan, not both.');
  const showPrivate = flag('show-private', false);
  const previous = await readPrevious(getInput('previous'));
  const deliver = (current: Report): Promise<void> => {
    const report = previous ? compared(current, previous) : current;
    return publish(report, inputs, forLog(report, showPrivate));
  };
  await (owner ? scan(owner, inputs, showPrivate, deliver) : deliver(await merge(parts)));
}

async function scan(
  owner: string,
  inputs: Inputs,
  showPrivate: boolean,
  onReport: OrganisationOptions['onReport'],
): Promise<void> {
  const withholdsPrivate = !showPrivate && logMayBePublic();
  if (withholdsPrivate) limitDebugToStacks();
  const app = { id: getInput('app-id'), privateKey: getInput('app-private-key') };
  const issues = flag('issues', false);
  const access = accessTo(owner, { token: inputs.token, app, writesIssues: issues, onToken: mask, onWait: log });
  const policyToken = getInput('policy-token') || (await access.token());

  await auditOrganisation(access, {
    filters: {
      include: list('include'),
      exclude: list('exclude'),
      topics: list('topics'),
      visibility: list('visibility').map((each) => choice('visibility', each, VISIBILITIES)),
      archived: flag('archived', false),
      forks: flag('forks', true),
    },
    shard: inputs.shard,
    cache: getInput('cache') || undefined,
    organisation: await loadPolicy(inputs.policy, { token: policyToken, onWait: log }),
    sandbox: createSandbox(inputs.sandbox),
    install: inputs.install,
    issues,
    allowEmpty: flag('allow-empty', false),
    allowSelected: flag('allow-selected', false),
    withholdsPrivate,
    repeated: optionsToRepeat({ policy: inputs.policy, image: inputs.sandbox.image }, '.'),
    onReport,
    onProgress: throttled(log),
    onWarning: warn,
  });
}

async function merge(folder: string): Promise<Report> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => /^hookproof(-\d+-of-\d+)?\.json$/.test(path.basename(name))).sort();
  if (files.length === 0) throw new UserError(`There is no report to merge in ${folder}.`);
  const parts = [];
  for (const name of files) parts.push({ name, report: await readReport(path.join(folder, name)) });

  // Give the reason why a shard could not start. The merge would only say that it is missing.
  const failed = parts.find(({ report }) => !report.scope && report.errors.length > 0);
  if (failed) throw new UserError(`A shard could not scan: ${failed.report.errors.join(' ')}`);
  return mergeReports(parts);
}

/** The comparison is an extra: a first run has nothing to compare with, and a bad file must not stop every later one. */
async function readPrevious(file: string): Promise<Report | undefined> {
  if (!existsSync(file)) return undefined;
  return readReport(file).catch(warnOfNoComparison);
}

function compared(current: Report, previous: Report): Report {
  try {
    return markChanges(current, previous, list('allow-removed'));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warnOfNoComparison(error);
    return current;
  }
}

function warnOfNoComparison(error: unknown): undefined {
  warn(`Nothing is marked as new or fixed. ${messageOf(error)}`);
}

/** For an App's tokens. The runner already masks one that was given as a secret, so that is never printed at all. */
function mask(token: string): void {
  setSecret(token);
  setSecret(basicCredentials(token));
}

function warn(text: string): void {
  warning(printable(text), { title: 'hookproof' });
}

function throttled(say: (text: string) => void): (text: string) => void {
  let saidAt = Date.now();
  return (text) => {
    if (Date.now() - saidAt < PROGRESS_EVERY_MS) return;
    saidAt = Date.now();
    say(text);
  };
}
