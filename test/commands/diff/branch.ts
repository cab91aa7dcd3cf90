// Makes a branch with a change on it, and audits that against main.
import { describeCall } from '../../../src/catalogue/describe.ts';
import { examineChange } from '../../../src/commands/diff/examine.ts';
import { NO_ORGANISATION } from '../../../src/commands/load-policy.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { commitChange } from '../../action/runner.ts';
import { POLICY, policy } from '../../action/samples.ts';
import { git, writeRepository } from '../../support/repository.ts';

export const sandbox = createSandbox({});

/** Requires one small guard, so that an audit makes few runs. */
export const releases = (...lines) => ({
  [POLICY]: policy(
    'fail-on: new',
    'platforms: [linux]',
    'guards:',
    '  env-files: off',
    '  destructive-commands: off',
    '  releases:',
    '    stop: [{ bash: shipit prod }, { bash: shipit --to prod }]',
    '    allow: [{ bash: shipit staging }]',
    ...lines,
  ),
});

export function branch(baseFiles, change) {
  const folder = writeRepository(baseFiles);
  git(folder, 'branch', 'main');
  commitChange(folder, change);
  return folder;
}

export function commitOnMain(folder, change) {
  git(folder, 'checkout', '-q', 'main');
  commitChange(folder, change);
  git(folder, 'checkout', '-q', 'feature/work');
}

/** Also counts the jobs run on each side. */
export async function audit(folder, options = {}) {
  const jobs = { head: 0, base: 0 };
  const counting = {
    capacity: sandbox.capacity,
    identify: () => sandbox.identify(),
    open(project, files) {
      const session = sandbox.open(project, files);
      const run = (job) => {
        jobs[project.root === folder ? 'head' : 'base']++;
        return session.run(job);
      };
      return { run, close: () => session.close() };
    },
  };
  const settings = { folder, base: 'main', name: 'acme/api', organisation: NO_ORGANISATION, sandbox: counting };
  return { ...(await examineChange({ ...settings, ...options })).repository, jobs };
}

export const gaps = (findings, isNew) =>
  findings
    .filter(({ rule, severity }) => rule.startsWith('guard-') && severity === 'error')
    .flatMap(({ evidence }) => evidence.filter((entry) => entry.isNew === isNew).map(({ call }) => describeCall(call)));
