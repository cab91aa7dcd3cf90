import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { hookproof } from '../support/bundle.ts';
import { scratchFolder } from '../support/repository.ts';
import { gap, report, repository } from './samples.ts';
import { saved } from './saved.ts';

const json = JSON.stringify(report([repository('acme/日本', [gap(['cat .env'])], { visibility: 'private' })]));

test('the command compares, writes its files and exits with the status of the report', async () => {
  const cwd = scratchFolder();
  const previous = saved(JSON.stringify(report([repository('acme/日本')])));
  const options = ['--previous', previous, '--format', 'markdown', '--output', 'out/r.md', '--badges', 'badges'];
  expect(await hookproof(['report', saved(json), ...options], { cwd })).toEqual({ status: 1, stdout: '', stderr: '' });
  expect(readFileSync(path.join(cwd, 'out/r.md'), 'utf8')).toContain('lets `cat .env` through');
  expect(readdirSync(path.join(cwd, 'out'))).toEqual(['r.md']);
  expect(existsSync(path.join(cwd, 'badges/badge.svg'))).toBe(true);
  expect(await hookproof(['report', 'none.json'], { cwd })).toMatchObject({
    status: 2,
    stderr: 'error: Cannot read the report none.json: there is no such file.\n',
  });
});

test("a private repository stays out of a public workflow's log, unless asked for", async () => {
  const env = { GITHUB_ACTIONS: 'true' };
  expect((await hookproof(['report', saved(json)], { env })).stdout).not.toMatch(/日本|cat \.env/);
  expect((await hookproof(['report', saved(json), '--show-private'], { env })).stdout).toContain('日本');
});
