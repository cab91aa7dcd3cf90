// The comment, its suggestions and the check run. All are extras: failing to post one never changes the job's result.
import * as core from '@actions/core';
import { context } from '@actions/github';
import { messageOf } from '../core/errors.ts';
import { oneLine } from '../core/text/plain.ts';
import { type Annotation, postCheckRun } from '../io/github/check-run.ts';
import { connect, isRateLimited, type Octokit, SHORT_WAIT_MS, statusOf } from '../io/github/client.ts';
import { upsertComment } from '../io/github/comment.ts';
import { changedHunks, postReviewComments } from '../io/github/review-comments.ts';
import { addresses } from '../io/github/server.ts';
import { renderMarkdown } from '../report/formats/markdown/render.ts';
import { headline } from '../report/formats/summary.ts';
import type { Report } from '../report/model/schema.ts';
import type { RunEvent } from './event.ts';
import type { Inputs } from './inputs.ts';
import { log, runUrl } from './publish.ts';
import { suggestionsFor } from './suggestions.ts';

export interface AuditResult {
  event: RunEvent;
  report: Report;
  annotations: Annotation[];
  /** The audited folder's path from the top of the repository: empty, or ending in `/`. */
  prefix: string;
}

export async function giveFeedback({ event, report, annotations, prefix }: AuditResult, inputs: Inputs): Promise<void> {
  if (!inputs.token) return;
  const github = connect({ token: inputs.token, apiUrl: addresses().apiUrl, maxWaitMs: SHORT_WAIT_MS, onWait: log });
  const renderer = (purpose: 'comment' | 'summary') => (maxBytes: number) =>
    renderMarkdown(report, { purpose, maxBytes, moreUrl: runUrl() });

  if (inputs.comment && event.pullRequest) {
    const thread = { ...context.repo, issue_number: event.pullRequest };
    const comment = { key: encodeURIComponent(prefix || 'root'), render: renderer('comment'), isNews: isNews(report) };
    await upsertComment(github, thread, comment).catch(noteFailure('comment', 'pull-requests'));
    await suggestPatches(github, report, event.pullRequest, event.commit).catch(
      noteFailure('suggestion', 'pull-requests'),
    );
  }
  if (inputs.checkRun && event.kind !== 'other') {
    await postCheckRun(github, context.repo, {
      name: prefix ? `Claude Code hooks (${prefix.slice(0, -1)})` : 'Claude Code hooks',
      commit: event.commit,
      passed: report.status === 'pass',
      title: headline(report),
      detailsUrl: runUrl(),
      render: renderer('summary'),
      annotations,
    }).catch(noteFailure('check run', 'checks'));
  }
}

async function suggestPatches(github: Octokit, report: Report, number: number, commit: string): Promise<void> {
  const patched = report.repositories.flatMap(({ findings }) =>
    findings.filter(({ patch, waiver }) => patch && !waiver),
  );
  if (patched.length === 0) return;
  const pull = { ...context.repo, pull_number: number };
  await postReviewComments(github, pull, commit, suggestionsFor(patched, await changedHunks(github, pull, commit)));
}

/** Whether the author needs to hear: the check fails, or the change does something to the guards or the policy. */
function isNews({ status, repositories }: Report): boolean {
  return (
    status !== 'pass' ||
    repositories.some(({ findings, change, policyNotices = [] }) => {
      const changed = [...findings.filter(({ isNew }) => isNew), ...(change?.mended ?? [])];
      const altersPolicy = Boolean(
        change?.loosens.length || change?.policyNowAppliesTo || policyNotices.some(({ isNew }) => isNew),
      );
      return changed.some(({ severity }) => severity !== 'note') || altersPolicy;
    })
  );
}

function noteFailure(what: string, permission: string): (error: unknown) => void {
  return (error) => {
    const isForbidden = [403, 404].includes(statusOf(error) ?? 0) && !isRateLimited(error);
    const why = isForbidden
      ? `The token lacks \`${permission}: write\`, as a fork's always does.`
      : `GitHub answered: ${oneLine(messageOf(error), 200)}.`;
    core.notice(`The ${what} was not posted. ${why} The result is in the job summary.`, { title: 'hookproof' });
  };
}
