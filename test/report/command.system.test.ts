import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { FORMATS, render } from '../../src/report/formats/render.ts';
import { readReport } from '../../src/report/model/read.ts';
import { hookproof } from '../support/bundle.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';
import { gap, report, repository } from './samples.ts';

const failing = report([repository('acme/日本', [gap(['cat .env'])], { visibility: 'private' })]);
const json = JSON.stringify(failing, null, '\t');

function saved(content) {
  const folder = scratchFolder();
  writeFiles(folder, { 'report.json': { content } });
  return path.join(folder, 'report.json');
}

test('a saved version 1 report opens whole, and is drawn in every format', async () => {
  const file = 'test/report/version-1.json';
  const opened = await readReport(file);
  expect(opened).toEqual(JSON.parse(readFileSync(file, 'utf8')));
  for (const format of FORMATS) expect(await render(opened, format)).toContain(opened.repositories[0].policy);
});

test('a byte-order mark and CRLF make no difference', async () => {
  expect(await readReport(saved(`\ufeff${json.replaceAll('\n', '\r\n')}\r\n`))).toEqual(failing);
});

test.each([
  ['', 'it is empty'],
  [json.slice(0, 200), 'it is not JSON'],
  ['null', 'not a hookproof report'],
  ['{"schemaVersion":2}', 'Upgrade hookproof'],
  [json.replace('"guard-gap"', '"other"'), 'repositories.0.findings.0.rule is wrong'],
  [Buffer.from(`\ufeff${json}`, 'utf16le'), 'not UTF-8'],
  [`{"schemaVersion":1,"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested more than 200 deep'],
])('a file that is no report is refused with its cause (%#)', async (content, cause) => {
  await expect(readReport(saved(content))).rejects.toThrow(cause);
});

test('a file past the size limit is refused', async () => {
  const file = saved('');
  truncateSync(file, 2 ** 28 + 1);
  await expect(readReport(file)).rejects.toThrow('larger than 256 MiB');
});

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
