import { readFileSync, truncateSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/core/errors.ts';
import { FORMATS, render } from '../../src/report/formats/render.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { readReport } from '../../src/report/model/read.ts';
import { gap, report, repository } from './samples.ts';
import { saved } from './saved.ts';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

// Real audits by 0.1.0. The second has keys added, so that together they have every key of that release's schema.
// Never update them: they stand for the reports that users have saved.
describe.each(['version-1.json', 'version-1-organisation.json'])('%s, a report from 0.1.0', (name) => {
  const file = `test/report/${name}`;

  test('loses nothing when it is read and written', async () => {
    expect(JSON.parse(await render(await readReport(file), 'json'))).toStrictEqual(readJson(file));
  });

  test('fits the published JSON Schema', () => {
    const validate = addFormats(new Ajv()).compile(readJson('schemas/report.schema.json'));
    validate(readJson(file));
    expect(validate.errors).toBeNull();
  });

  test.each(FORMATS)('renders as %s', async (format) => {
    const opened = await readReport(file);
    expect(await render(opened, format)).toContain(opened.repositories[0].policy);
  });

  test('shows no change when compared with itself', async () => {
    const { repositories, departed } = markChanges(await readReport(file), await readReport(file));
    const audited = repositories.filter(({ status }) => status === 'pass' || status === 'fail');
    expect(departed).toBeUndefined();
    expect(audited.length).toBeGreaterThan(0);
    for (const { findings, change } of audited) {
      expect(findings.filter(({ isNew }) => isNew !== false)).toEqual([]);
      expect(change).toMatchObject({ mended: [], loosens: [] });
    }
  });
});

const failing = report([repository('acme/日本', [gap(['cat .env'])], { visibility: 'private' })]);
const json = JSON.stringify(failing, null, '\t');

test('a byte-order mark and CRLF make no difference', async () => {
  expect(await readReport(saved(`\ufeff${json.replaceAll('\n', '\r\n')}\r\n`))).toEqual(failing);
});

test.each([
  ['', 'it is empty'],
  [json.slice(0, 200), 'it is not JSON'],
  ['null', 'not a hookproof report'],
  ['{"schemaVersion":2}', 'Upgrade hookproof'],
  [json.replace('"guard-gap"', '"other"'), 'repositories.0.findings.0.rule is not valid'],
  [Buffer.from(`\ufeff${json}`, 'utf16le'), 'not UTF-8'],
  [`{"schemaVersion":1,"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested more than 200 levels deep'],
])('a file that is not a report is rejected with its cause (%#)', async (content, cause) => {
  const reading = readReport(saved(content));
  await expect(reading).rejects.toThrow(cause);
  await expect(reading).rejects.toBeInstanceOf(UserError);
});

test('a file past the size limit is rejected', async () => {
  const file = saved('');
  truncateSync(file, 2 ** 28 + 1);
  await expect(readReport(file)).rejects.toThrow('larger than 256 MiB');
});
