import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildReport, unaudited } from '../../src/report/model/build.ts';
import { markChanges } from '../../src/report/model/compare.ts';

const NAMES = ['acme/a', 'acme/b', 'acme/c', 'acme/d'];

function reportOf(statuses, owner) {
  const entries = NAMES.flatMap((name, index) =>
    statuses[index] ? { ...unaudited(name, 'not-applicable', '', 'default'), id: name, status: statuses[index] } : [],
  );
  const scope = { owner, listed: entries.length, filteredOut: 0, digest: '' };
  return buildReport(entries, { policy: { source: 'default', digest: '' }, scope });
}

test('however repositories come and go, a scan is incomplete just when one that last failed is missing', () => {
  const scan = fc.array(fc.constantFrom('pass', 'fail', undefined), { minLength: 4, maxLength: 4 });
  const property = fc.property(fc.array(scan), (scans) => {
    let previous = reportOf([], 'acme');
    let lastSeen = [];
    for (const statuses of scans) {
      previous = markChanges(reportOf(statuses, 'acme'), previous);
      lastSeen = statuses.map((status, index) => status ?? lastSeen[index]);
      const missing = NAMES.filter((_, index) => !statuses[index] && lastSeen[index] === 'fail');
      expect(previous.errors.map((error) => error.split(' ')[0]).sort()).toEqual(missing);
      expect(previous.status === 'error').toBe(missing.length > 0);
    }
  });
  fc.assert(property, { seed: 13 });
});

test.each([undefined, 'other'])('a report whose owner is %s misses nothing of acme', (owner) => {
  expect(markChanges(reportOf(['pass'], owner), reportOf(['pass', 'fail'], 'acme')).status).toBe('pass');
});
