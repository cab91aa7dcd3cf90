// Audits the repositories of test/cases/faults.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { groupByCause, isGap } from '../../src/report/model/groups.ts';
import { isFailing } from '../../src/report/model/queries.ts';
import { hasTrait } from '../../src/rules/index.ts';
import { readCases } from '../support/cases.ts';
import { auditSample, problemsIn } from './support.ts';

const samples = readCases('faults');
const expected = parse(readFileSync('test/cases/faults/expected.yaml', 'utf8'));

function summaryOf({ guards, findings }) {
  return {
    guards: Object.fromEntries(guards.map(({ id, status }) => [id, status])),
    findings: findings.map(
      ({ rule, severity, file, line, column, fingerprint }) =>
        `${severity} ${rule} ${file}:${line}:${column} ${fingerprint}`,
    ),
  };
}

describe.concurrent.for(samples)('$id', ({ id, files, fixed, expect: rules }) => {
  test('has no problem but the expected one', async () => {
    expect(problemsIn(await auditSample(files)).filter(({ rule }) => !rules.includes(rule))).toEqual([]);
  });

  test('has the pinned findings and guard statuses', async () => {
    expect(summaryOf(await auditSample(files))).toEqual(expected[id].files);
  });

  if (rules.length === 0) return;

  test('is reported at a line that exists', async () => {
    const finding = (await auditSample(files)).findings.find(({ rule }) => rules.includes(rule));
    expect(finding?.source).toBeDefined();
    expect(files[finding.file].content.split(/\r?\n/)[finding.line - 1]).toContain(finding.source.replace(/…$/, ''));
  });

  test('is the cause of any guard that it opens, and `init` is not its cure', async () => {
    const { findings } = await auditSample(files);
    if (!findings.some((finding) => rules.includes(finding.rule) && hasTrait(finding, 'disarms'))) return;
    const failing = groupByCause(findings).filter(({ lead }) => isFailing(lead));
    expect(failing.filter(({ lead }) => isGap(lead)).map(({ lead }) => lead.repair)).toEqual([]);
    expect(failing.flatMap(({ effects }) => effects).filter(({ repair }) => repair.includes('init'))).toEqual([]);
  });

  test('has a fixed twin with no problem and no error', async () => {
    const report = await auditSample({ ...files, ...fixed });
    expect(problemsIn(report)).toEqual([]);
    expect(report.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('has a fixed twin with the pinned findings and guard statuses', async () => {
    expect(summaryOf(await auditSample({ ...files, ...fixed }))).toEqual(expected[id].fixed);
  });
});
