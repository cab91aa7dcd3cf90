import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeRepository } from '../support/repository.ts';
import { PLACEHOLDER, read, WORKFLOWS } from './workflows.ts';

/** actionlint checks the inputs and outputs of a local action, and of popular ones that are named by major version. */
function lint(workflow) {
  const folder = writeRepository({
    'action.yml': read('action.yml'),
    'dist/action.js': '',
    '.github/workflows/workflow.yml': workflow.replaceAll(PLACEHOLDER, './').replace(/@\w{40} # (v\d+).*/g, '@$1'),
  });
  const { error, stdout, stderr } = spawnSync('actionlint', ['-oneline'], { cwd: folder, encoding: 'utf8' });
  if (error) throw error;
  return stdout + stderr;
}

test.each(WORKFLOWS)('actionlint accepts %s', (file) => {
  expect(lint(read(file))).toBe('');
});

test.each([
  ['this Action', 'examples/workflows/ruleset.yml', 'policy-token:'],
  ['a pinned action', '.github/workflows/release.yml', 'node-version:'],
])('actionlint would notice an input that %s does not have', (_, file, input) => {
  expect(lint(read(file).replace(input, 'no-such-input:'))).toContain('no-such-input');
});
