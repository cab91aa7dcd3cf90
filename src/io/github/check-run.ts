import { randomUUID } from 'node:crypto';
import { clip } from '../../core/text/plain.ts';
import { createOnce, type Octokit } from './client.ts';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  /** From the top of the repository. A baseline's file has no place there. */
  file?: string;
  /** Absent if it is about the whole file. */
  line?: number;
  column?: number;
  title: string;
  message: string;
}

interface CheckRun {
  name: string;
  commit: string;
  passed: boolean;
  title: string;
  detailsUrl: string;
  /** Renders the summary within this size. */
  render(maxBytes: number): string;
  /** The most important first. */
  annotations: Annotation[];
}

const MAX_SUMMARY_BYTES = 65_535;
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_ANNOTATIONS = 200;
const MAX_MESSAGE_LENGTH = 4000;
const MAX_TITLE_LENGTH = 255;

export async function postCheckRun(github: Octokit, repository: { owner: string; repo: string }, run: CheckRun) {
  const { name, commit, passed, detailsUrl } = run;
  const output = { title: clip(run.title, MAX_TITLE_LENGTH), summary: run.render(MAX_SUMMARY_BYTES) };
  const waiting = run.annotations.flatMap(toGitHubAnnotation).slice(0, MAX_ANNOTATIONS);
  const nextOutput = () => ({ ...output, annotations: waiting.splice(0, ANNOTATIONS_PER_REQUEST) });

  // It is created complete, so that a job that is cancelled leaves no check pending.
  const request = {
    ...repository,
    name,
    head_sha: commit,
    external_id: randomUUID(),
    details_url: detailsUrl,
    status: 'completed',
    conclusion: passed ? 'success' : 'failure',
    output: nextOutput(),
  } as const;
  const { id } = await createOnce<{ id: number }>(
    async () => (await github.checks.create(request)).data,
    async () => {
      const { data } = await github.checks.listForRef({ ...repository, ref: commit, check_name: name, filter: 'all' });
      return data.check_runs.find(({ external_id }) => external_id === request.external_id);
    },
  );
  while (waiting.length > 0) {
    // An update appends its annotations, so repeating one could show them twice.
    await github.checks.update({ ...repository, check_run_id: id, output: nextOutput(), request: { retries: 0 } });
  }
}

/** The API takes none without a line. The summary has those findings. */
function toGitHubAnnotation({ level, file, line, column, title, message }: Annotation) {
  if (file === undefined || line === undefined) return [];
  return {
    path: file,
    start_line: line,
    end_line: line,
    start_column: column,
    end_column: column,
    annotation_level: level === 'error' ? ('failure' as const) : level,
    title: clip(title, MAX_TITLE_LENGTH),
    message: clip(message, MAX_MESSAGE_LENGTH),
  };
}
