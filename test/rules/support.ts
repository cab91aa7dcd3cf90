import { expect } from 'vitest';
import { parse } from 'yaml';
import { SEVERITIES } from '../../src/core/finding.ts';
import { ruleById } from '../../src/rules/index.ts';
import { audit } from '../support/audit.ts';

/** Rules that can be true of a working hook as the catalogue grows. */
const ABOUT_COVERAGE = ['guard-missing', 'guard-gap', 'false-alarm', 'unverified'];

const reports = new Map();

/** Audits equal files only once, and checks that no finding is more severe than its rule declares. */
export async function auditSample(files) {
  const key = JSON.stringify([expect.getState().testPath, Object.entries(files).sort()]);
  const { platforms } = parse(files['.github/hookproof.yml'] ?? '{}');
  if (!reports.has(key)) reports.set(key, audit(files, platforms && { platforms }));
  const report = await reports.get(key);
  expect(report.findings.filter(isTooSevere)).toEqual([]);
  return report;
}

function isTooSevere({ rule, severity }) {
  return SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(ruleById(rule).highestSeverity);
}

/** The errors and warnings against the hooks themselves. */
export function problemsIn({ findings }) {
  return findings.filter(({ rule, severity }) => severity !== 'note' && !ABOUT_COVERAGE.includes(rule));
}

export const rulesOf = (findings) => findings.map(({ rule }) => rule);
