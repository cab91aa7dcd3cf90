import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder, writeFiles } from '../../support/repository.ts';
import { audit, branch, commitOnMain } from './branch.ts';

const CASES = parse(readFileSync('test/cases/changes.yaml', 'utf8'));

async function statusOf({ files, change, ignored = {}, onMain, policy, setup }, fixed = {}) {
  const folder = branch(files, { ...change, ...fixed });
  if (onMain) commitOnMain(folder, onMain);
  writeFiles(folder, ignored);
  if (setup) execSync(setup, { cwd: folder });
  const outside = scratchFolder();
  writeFiles(outside, { 'policy.yml': policy });
  return (await audit(folder, { organisation: `${outside}/policy.yml` })).status;
}

test.each(CASES)('$id', async (sample) => {
  expect(await statusOf(sample)).toBe(sample.expect);
  if (sample.fixed) expect(await statusOf(sample, sample.fixed)).toBe('pass');
});
