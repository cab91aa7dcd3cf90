import { describe, expect, test } from 'vitest';
import { audit, faultsIn } from '../support/audit.ts';
import { readCases } from '../support/repository.ts';

const cases = readCases('faults');

// Many repaired twins are the same repository.
const audits = new Map();
function auditOnce(files) {
  const key = JSON.stringify(Object.entries(files).sort());
  if (!audits.has(key)) audits.set(key, audit(files));
  return audits.get(key);
}

describe.each(cases.filter((each) => each.expect.length > 0))('$id', ({ files, fixed, expect: rules }) => {
  test('is reported, at a line that exists, and as the only fault', async () => {
    const report = await auditOnce(files);
    const finding = report.findings.find(({ rule }) => rules.includes(rule));
    expect(finding?.source).toBeDefined();
    expect(files[finding.file].content.split(/\r?\n/)[finding.line - 1]).toContain(finding.source.replace(/…$/, ''));
    expect(faultsIn(report).filter(({ rule }) => !rules.includes(rule))).toEqual([]);
  });

  test('is gone from the repaired twin', async () => {
    const report = await auditOnce({ ...files, ...fixed });
    expect(faultsIn(report)).toEqual([]);
    expect(report.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

test.for(cases.filter((each) => each.expect.length === 0))('$id raises nothing', async ({ files }) => {
  expect(faultsIn(await auditOnce(files))).toEqual([]);
});
