import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeRepository } from '../support/repository.ts';
import { metadata } from './runner.ts';

const read = (file) => readFileSync(file, 'utf8');
const workflows = ['examples/workflows', '.github/workflows']
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name)))
  .filter((file) => /\.ya?ml$/.test(file));

/** Pointed at a local copy of the Action, actionlint also checks the inputs and outputs that a workflow uses. */
function lint(workflow) {
  const folder = writeRepository({
    'action.yml': read('action.yml'),
    [metadata.runs.main]: '',
    '.github/workflows/workflow.yml': workflow.replaceAll('hookproof/hookproof@v0', './'),
  });
  const { error, stdout, stderr } = spawnSync('actionlint', ['-oneline'], { cwd: folder, encoding: 'utf8' });
  if (error) throw error;
  return stdout + stderr;
}

test.each(workflows)('actionlint accepts %s', (file) => {
  expect(lint(read(file))).toBe('');
});

test('actionlint would notice an input that the Action does not have', () => {
  expect(lint(read('examples/workflows/ruleset.yml').replace('policy-token:', 'policy-key:'))).toContain('policy-key');
});

test('the manual shows the example workflow as it is, and names every input and output', () => {
  const manual = read('docs/action.md');
  expect(manual).toContain(read('examples/workflows/pull-request.yml'));
  for (const name of Object.keys({ ...metadata.inputs, ...metadata.outputs })) expect(manual).toContain(`\`${name}\``);
});
