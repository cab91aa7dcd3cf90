import { expect, test } from 'vitest';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { unaudited } from '../../src/report/model/build.ts';
import { enforce } from '../../src/report/model/enforce.ts';

const TODAY = '2027-06-30';
const gap = { rule: 'guard-gap', severity: 'error', guard: 'env-files', file: '.claude/hooks/guard.sh' };
const waiver = { rule: 'guard-gap', reason: 'Later', expires: TODAY };
const audited = (findings, rest) => ({
  ...unaudited('acme/api', 'error', '', 'default'),
  status: 'pass',
  findings,
  ...rest,
});
const policy = (rest) => ({ ...DEFAULT_POLICY, ...rest });

test('only errors fail', () => {
  expect(enforce(audited([gap]), policy(), TODAY).status).toBe('fail');
  expect(enforce(audited([{ ...gap, severity: 'warning' }], { status: 'fail' }), policy(), TODAY).status).toBe('pass');
});

test.each([
  [{}, 'pass', 'active'],
  [{ guard: 'env-files', file: '.claude/*.sh' }, 'pass', 'active'],
  [{ rule: 'guard-missing' }, 'fail', 'unused'],
  [{ guard: 'cloud' }, 'fail', 'unused'],
  [{ file: 'guard.sh' }, 'fail', 'unused'],
  [{ expires: '2027-06-29' }, 'fail', 'expired'],
])('a waiver with %j gives %s and is %s', (differences, status, state) => {
  const given = { ...waiver, ...differences };
  const result = enforce(audited([gap]), policy({ waivers: [given] }), TODAY);
  expect(result).toMatchObject({ status, waivers: [{ ...given, state }] });
  expect(result.findings).toEqual([state === 'active' ? { ...gap, waiver: given } : gap]);
});

test('a result that is enforced again stays the same until its waiver expires', () => {
  const waiving = policy({ waivers: [waiver] });
  const first = enforce(audited([gap]), waiving, TODAY);
  expect(enforce(first, waiving, TODAY)).toEqual(first);
  expect(enforce(first, waiving, '2027-07-01')).toEqual(enforce(audited([gap]), waiving, '2027-07-01'));
});

test.each([
  ['any', false, false, 'fail'],
  ['new', false, false, 'pass'],
  ['new', false, true, 'fail'],
  ['new', undefined, undefined, 'fail'],
  ['any', true, false, 'pass'],
  ['any', true, true, 'fail'],
])('fail-on %s, policy only: %s, new: %s', (failOn, policyOnly, isNew, status) => {
  const change = policyOnly === undefined ? undefined : { policyOnly };
  expect(enforce(audited([{ ...gap, isNew }], { change }), policy({ failOn }), TODAY).status).toBe(status);
});

test.each(['error', 'not-applicable'])('%s never becomes a pass', (status) => {
  expect(enforce(unaudited('acme/api', status, 'why', 'default'), policy(), TODAY).status).toBe(status);
});

test('notices reach the report', () => {
  const notices = [{ file: 'p.yml', line: 1, column: 1, message: 'ignored' }];
  expect(enforce(audited([]), policy({ notices }), TODAY).policyNotices).toEqual(notices);
});
