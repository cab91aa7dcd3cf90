// Runs each src/rules/ID/cases.yaml. test/README.md explains the format.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { RULE_IDS } from '../../src/rules/index.ts';
import { withHook } from '../support/audit.ts';
import { auditSample, problemsIn, rulesOf } from './support.ts';

const casesFile = (rule) => `src/rules/${rule}/cases.yaml`;

function filesOf({ about, at, says, also, onlyNote, fix, scripts, files, ...hook }) {
  return { ...withHook(hook, scripts), ...files };
}

function withFix(files, fix) {
  const fixText = (text) => text.replace(fix.replace, () => fix.with);
  const fixFile = (file) => (typeof file === 'string' ? fixText(file) : { ...file, content: fixText(file.content) });
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path, fixFile(file)]));
}

describe.concurrent.for(RULE_IDS.filter((rule) => existsSync(casesFile(rule))))('%s', (rule) => {
  const { reported = [], clean = [] } = parse(readFileSync(casesFile(rule), 'utf8'));

  test.for(reported)('is reported once, at its line: $about', async (sample) => {
    const report = await auditSample(filesOf(sample));
    const own = (sample.onlyNote ? report.findings : problemsIn(report)).filter((finding) => finding.rule === rule);
    expect(own).toMatchObject([{ source: expect.stringContaining(sample.at) }]);
    if (sample.says) expect(`${own[0].message} ${own[0].repair}`).toContain(sample.says);
    expect(rulesOf(problemsIn(report)).filter((other) => other !== rule)).toEqual(sample.also ?? []);
  });

  test.for(reported.filter(({ fix }) => fix))('is gone after the fix: $about', async (sample) => {
    const report = await auditSample(withFix(filesOf(sample), sample.fix));
    expect(rulesOf(problemsIn(report)).filter((other) => !sample.also?.includes(other))).toEqual([]);
  });

  test.for(clean)('is not reported, nor is any other problem: $about', async (sample) => {
    expect(problemsIn(await auditSample(filesOf(sample)))).toEqual([]);
  });
});
