import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { render } from '../../src/report/formats/render.ts';
import { headline } from '../../src/report/formats/summary.ts';
import { unaudited } from '../../src/report/model/build.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { mergeReports } from '../../src/report/model/merge.ts';
import { withholdPrivate } from '../../src/report/model/privacy.ts';
import { recordedFor } from './sample-verdicts.ts';
import {
  comparedOrganisation,
  finding,
  gap,
  guard,
  hook,
  notStopped,
  organisation,
  report,
  repository,
  wrongExit,
} from './samples.ts';

const commands = ({ evidence }) => evidence.map(({ call }) => call.input.command);
const changed = (now, before) => markChanges(report([now]), report([before]));
const compared = (now, before, extra = {}) => {
  const [{ findings, change }] = changed(repository('a', now, extra), repository('a', before)).repositories;
  return { findings, mended: change.mended };
};
const under = (condition, command = 'a') =>
  finding({ rule: 'open-without-tool', evidence: [notStopped(command, { condition })] });
const WITHOUT_JQ = { kind: 'without', program: 'jq' };
const OTHER_CRITERIA = (findings) => ({ verdicts: [{ ...recordedFor(findings).verdicts[0], criteria: 'other' }] });

describe('comparing', () => {
  test('a gap that widens is new, and one that narrows is partly fixed', () => {
    const { findings, mended } = compared([gap(['a', 'b'])], [gap(['a', 'c'])]);
    expect(findings[0].isNew).toBe(true);
    expect(findings[0].evidence.map(({ isNew }) => isNew)).toEqual([false, true]);
    expect(mended.map(commands)).toEqual([['c']]);
  });

  test('a missing guard that becomes partial, or a line that moves, is not new', () => {
    const before = [gap(['a', 'b'], { rule: 'guard-missing' }), wrongExit()];
    const { findings, mended } = compared([gap(['a']), wrongExit({ line: 40 })], before);
    expect(findings.map(({ isNew }) => isNew)).toEqual([false, false]);
    expect(mended.map(commands)).toEqual([['b']]);
  });

  test('a call that only one of the audits tried is neither new nor fixed', () => {
    const { findings, mended } = compared([gap(['added to the catalogue'])], [gap(['dropped from it'])]);
    expect([findings[0].isNew, mended]).toEqual([undefined, []]);
  });

  test('a call that gets through under a condition is neither new nor fixed beside the plain call', () => {
    expect(compared([under(WITHOUT_JQ)], [gap(['a'])]).findings[0].isNew).toBe(false);
    expect(compared([gap(['a'])], [under(WITHOUT_JQ)])).toMatchObject({ findings: [{ isNew: true }], mended: [] });
  });

  test('the same call under another condition is new, unless the two overlap', () => {
    expect(compared([under({ kind: 'ci' })], [under(WITHOUT_JQ)]).findings[0].isNew).toBe(true);
    const both = under({ kind: 'all', of: [{ kind: 'ci' }, { kind: 'subagent' }] });
    expect(compared([under({ kind: 'ci' })], [both]).findings[0].isNew).toBeUndefined();
  });

  test('under another policy or release, only a verdict makes a finding new or fixed', () => {
    const onMac = under({ kind: 'macos' });
    const dead = finding({ rule: 'dead-rule', severity: 'warning' });
    expect(compared([], [onMac, dead]).mended).toHaveLength(2);
    expect(compared([], [onMac, dead, gap(['b'])], OTHER_CRITERIA([])).mended.map(commands)).toEqual([['b']]);
    const now = [onMac, dead, gap(['b'])];
    expect(compared(now, [], OTHER_CRITERIA(now)).findings.map(({ isNew }) => isNew)).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  test("a hook's problem is not fixed by deleting the hook, or by hiding it behind another", () => {
    const crash = finding({ rule: 'crashes-on-input', severity: 'warning', hook: hook().id });
    const hidden = finding({ rule: 'cannot-start', severity: 'warning', hook: hook().id });
    expect(compared([], [crash]).mended).toHaveLength(1);
    expect(compared([], [crash], { hooks: [] }).mended).toEqual([]);
    expect(compared([hidden], [crash]).mended).toEqual([]);
    expect(compared([crash], [hidden]).findings[0].isNew).toBeUndefined();
  });

  test('a time that differs on the same commit is no change', () => {
    const slow = finding({ rule: 'slow-hook', severity: 'warning', hook: hook().id });
    expect(compared([slow], []).findings[0].isNew).toBeUndefined();
    expect(compared([slow], [], { commit: 'abc' }).findings[0].isNew).toBe(true);
  });

  test('a report that is compared again keeps nothing of the first comparison', () => {
    const again = markChanges(comparedOrganisation(), organisation());
    expect(JSON.stringify(again)).toBe(JSON.stringify(markChanges(organisation(), organisation())));
  });

  test.each([
    ['could not be audited', unaudited('a', 'error', 'No access.', 'default')],
    ['no longer uses Claude Code', unaudited('a', 'not-applicable', 'No settings.', 'default')],
    ['cannot be verified', repository('a', [finding({ rule: 'unverified', guard: 'env-files' })])],
    [
      'switched the guard off',
      repository('a', [gap(['cat .env'])], { findings: [], guards: [guard('env-files', 'partial', 'off')] }),
    ],
  ])('a repository that %s fixes nothing', (_, now) => {
    expect(changed(now, repository('a', [gap(['cat .env'])])).repositories[0].change?.mended ?? []).toEqual([]);
  });

  test('a rule that was switched off fixes nothing, and is a loosening', () => {
    const now = repository('a', [], { rulesOff: ['wrong-exit-code'] });
    expect(changed(now, repository('a', [wrongExit()])).repositories[0].change).toMatchObject({
      mended: [],
      loosens: ['The rule `wrong-exit-code` was switched off.'],
    });
  });

  test.each(['text', 'markdown', 'html'])(
    '%s names a repository that was removed, unless it is private',
    async (format) => {
      const staying = [repository('a', []), repository('b', [])];
      const removed = [repository('open', [wrongExit()]), repository('secret', [], { visibility: 'private' })];
      const marked = markChanges(report(staying), report([...staying, ...removed]));
      expect(await render(marked, format)).toMatch(/No longer in the report.*open.*was failing.*secret/s);
      expect(await render(withholdPrivate(marked), format)).not.toMatch(/\bsecret\b/);
    },
  );

  test('the headline names only calls that the change opened', () => {
    const before = repository('a', [gap(['grep KEY .env'])]);
    expect(headline(changed(repository('a', [gap(['grep KEY .env', 'cat .env'])]), before))).toBe(
      'This change lets `cat .env` through.',
    );
    const broken = wrongExit({ evidence: [notStopped('grep KEY .env')] });
    expect(headline(changed(repository('a', [gap(['grep KEY .env']), broken]), before))).toBe(
      'This change adds 1 error.',
    );
    expect(headline(changed(before, before))).toBe('This change breaks nothing. The policy is not met: 1 error.');
  });
});

describe('merging', () => {
  const whole = organisation();
  const shard = (index, of, repositories = [], extra = {}) => ({
    name: `${index}.json`,
    report: { ...report(repositories, { scope: { ...whole.scope, shard: { index, of } } }), ...extra },
  });

  test('shards in any order give the unsharded report', () => {
    const homes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 14, maxLength: 14 });
    const property = fc.property(homes, fc.shuffledSubarray([1, 2, 3, 4], { minLength: 4 }), (home, order) => {
      const parts = order.map((index) => {
        const mine = whole.repositories.filter((_, at) => home[at] === index);
        return shard(index, 4, mine, index === 1 ? { sandbox: undefined, createdAt: '2027-01-04T07:00:00.000Z' } : {});
      });
      expect(JSON.stringify(mergeReports(parts))).toBe(JSON.stringify(whole));
    });
    fc.assert(property, { seed: 7 });
  });

  test.each([
    [[shard(1, 2)], 'shard 2 of 2 is missing'],
    [[shard(2, 4), shard(3, 4)], 'shards 1 and 4 of 4 are missing'],
    [[shard(1, 2), shard(1, 2), shard(2, 2)], 'are both shard 1 of 2'],
    [[shard(1, 2), shard(2, 3)], 'not shards of the same split'],
    [[shard(1, 2), shard(2, 2, [], { policy: { source: 'x', digest: 'x' } })], 'different policies'],
    [[shard(1, 2), shard(2, 2, [], { scope: { digest: 'x', shard: { index: 2, of: 2 } } })], 'different sets'],
    [['a', 'b'].map((name) => ({ name, report: whole })), 'a and b both cover acme/api'],
  ])('rejects parts that do not make one report (%#)', (parts, reason) => {
    expect(() => mergeReports(parts)).toThrow(reason);
  });

  test('separate audits of local folders join', () => {
    const parts = [repository('b', [wrongExit()]), repository('a')].map((each) => ({
      name: '',
      report: report([each]),
    }));
    expect(mergeReports(parts)).toMatchObject({ status: 'fail', repositories: [{ name: 'a' }, { name: 'b' }] });
  });
});
