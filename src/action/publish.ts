// The log, the job summary, the outputs and the report files. None of it needs a token.
import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { printable } from '../core/text/plain.ts';
import { renderMarkdown } from '../report/formats/markdown/render.ts';
import { EXTENSIONS, render } from '../report/formats/render.ts';
import { save, saveBadges } from '../report/formats/save.ts';
import { headline } from '../report/formats/summary.ts';
import { EXIT_STATUS } from '../report/model/build.ts';
import type { Report } from '../report/model/schema.ts';
import type { Destination } from './inputs.ts';

/** GitHub drops a larger summary whole. */
const MAX_SUMMARY_BYTES = 1024 * 1024;

/** Prints text that may come from a repository or a hook. */
export function log(text: string): void {
  core.info(printable(text));
}

export function runUrl(): string {
  const actions = `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}/actions`;
  return context.runId ? `${actions}/runs/${context.runId}` : actions;
}

/** Writes the files and outputs from `report`, the log and the summary from `shown`, and sets the step's result. */
export async function publish(report: Report, destination: Destination, shown: Report = report): Promise<void> {
  process.exitCode = EXIT_STATUS[report.status];
  log(await render(shown, 'text', { verbose: core.isDebug() }));
  if (process.env.GITHUB_STEP_SUMMARY) {
    const summary = renderMarkdown(shown, { purpose: 'summary', maxBytes: MAX_SUMMARY_BYTES, moreUrl: runUrl() });
    await appendFile(process.env.GITHUB_STEP_SUMMARY, summary);
  }
  if (report.status !== 'pass') core.error(headline(shown), { title: 'hookproof' });

  const unwaived = report.repositories.flatMap(({ findings }) => findings).filter(({ waiver }) => !waiver);
  const errors = unwaived.filter(({ severity }) => severity === 'error');
  // The toolkit throws unless this file exists already, which would turn a verdict into an error.
  if (process.env.GITHUB_OUTPUT) await appendFile(process.env.GITHUB_OUTPUT, '');
  core.setOutput('status', report.status);
  core.setOutput('errors', errors.length);
  core.setOutput('new-errors', errors.filter(({ isNew }) => isNew).length);
  core.setOutput('warnings', unwaived.filter(({ severity }) => severity === 'warning').length);
  core.setOutput('report', await writeFiles(report, destination));
  core.setOutput('folder', destination.output);
}

/** Gives the path of the JSON report. Each shard's files have their own names, so that all fit in one folder. */
async function writeFiles(report: Report, { formats, output, shard }: Destination): Promise<string> {
  const stem = path.join(output, shard ? `hookproof-${shard.index}-of-${shard.of}` : 'hookproof');
  for (const format of formats) {
    if (format === 'badges') await saveBadges(path.join(output, 'badges'), report);
    else await save(`${stem}.${EXTENSIONS[format]}`, await render(report, format, { verbose: true }));
  }
  return `${stem}.json`;
}
