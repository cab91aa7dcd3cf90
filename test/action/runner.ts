// Stands in for GitHub's runner: makes the commits, the checkout and the event, and runs the bundled Action.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { bundled } from '../support/bundle.ts';
import { FakeGitHub } from '../support/fake-github/index.ts';
import { servePullRequests } from '../support/fake-github/pull-requests.ts';
import { serveReviews } from '../support/fake-github/reviews.ts';
import { commit, git, scratchFolder, writeRepository } from '../support/repository.ts';

export const PULL = 7;
export const metadata = parse(readFileSync('action.yml', 'utf8'));

/** Commits a change in which `null` deletes a path. */
export function commitChange(folder, files) {
  const entries = Object.entries(files);
  for (const [file] of entries) git(folder, 'rm', '-rq', '--ignore-unmatch', '--', file);
  return commit(folder, Object.fromEntries(entries.filter(([, content]) => content !== null)));
}

/** A repository on a fake GitHub, with an open pull request. */
export async function openPullRequest(baseFiles, change, options = {}) {
  const fake = await FakeGitHub.start(options);
  onTestFinished(() => fake.close());
  const origin = writeRepository(baseFiles);
  git(origin, 'branch', 'main');
  fake.repositories.set('acme/api', { folder: origin });

  const pull = {
    fake,
    origin,
    ...servePullRequests(fake),
    ...serveReviews(fake, origin, () => pull),
    base: git(origin, 'rev-parse', 'main'),
    head: '',
    merge: '',
    push(files) {
      pull.head = commitChange(origin, files);
      const tree = git(origin, 'merge-tree', '--write-tree', 'main', pull.head);
      pull.merge = git(origin, 'commit-tree', tree, '-p', 'main', '-p', pull.head, '-m', 'Merge');
    },
    event: (payload = { pull_request: { number: PULL, base: { sha: pull.base }, head: { sha: pull.head } } }) => ({
      ...payload,
      repository: { full_name: 'acme/api', default_branch: 'main', private: true, topics: ['payments'] },
    }),
    run: (settings = {}) => runAction(pull, settings),
  };
  pull.push(change);
  return pull;
}

/** One commit and no history, as actions/checkout leaves it. */
export function checkOut(origin, sha) {
  const workspace = scratchFolder();
  git(workspace, 'init', '-q');
  git(
    workspace,
    'fetch',
    '-q',
    '--depth=1',
    '--upload-pack=git -c uploadpack.allowAnySHA1InWant upload-pack',
    origin,
    sha,
  );
  git(workspace, 'update-ref', 'refs/remotes/origin/fetched', sha);
  git(workspace, 'checkout', '-q', '--detach', sha);
  return workspace;
}

async function runAction(pull, settings) {
  const { name = 'pull_request', payload, sha = pull.merge, ref = `refs/pull/${PULL}/merge` } = settings;
  const workspace = settings.workspace ?? checkOut(pull.origin, sha);
  const temp = scratchFolder();
  const file = (base, text = '') => {
    writeFileSync(path.join(temp, base), text);
    return path.join(temp, base);
  };
  const defaults = Object.entries(metadata.inputs).map(([key, input]) => [key, input.default ?? '']);
  const inputs = { ...Object.fromEntries(defaults), 'github-token': pull.fake.token, ...settings.inputs };
  const env = {
    PATH: process.env.PATH,
    HOME: temp,
    ...pull.fake.env,
    ...Object.fromEntries(Object.entries(inputs).map(([key, value]) => [`INPUT_${key.toUpperCase()}`, value])),
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(pull.event(payload))),
    GITHUB_OUTPUT: file('outputs'),
    GITHUB_REF: ref,
    GITHUB_REPOSITORY: 'acme/api',
    GITHUB_RUN_ID: '42',
    GITHUB_SHA: sha,
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    ...settings.env,
  };

  const { status, log } = await new Promise((resolve) => {
    const child = execFile(process.execPath, [bundled('action')], { cwd: workspace, env }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, log: stdout + stderr }),
    );
  });
  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, key, , value]) => [key, value]));
  const report = existsSync(outputs.report ?? '') ? JSON.parse(readFileSync(outputs.report, 'utf8')) : undefined;
  return {
    status,
    log,
    /** The lines that the runner would obey. */
    commands: log.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line)),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    outputs,
    report,
    repository: report?.repositories[0],
    workspace,
  };
}
