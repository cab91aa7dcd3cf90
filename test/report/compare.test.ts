import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { render } from '../../src/report/formats/render.ts';
import { headline } from '../../src/report/formats/summary.ts';
import { unaudited } from '../../src/report/model/build.ts';
import { compareFindings, markChanges } from '../../src/report/model/compare.ts';
import { mergeReports } from '../../src/report/model/merge.ts';
import { withholdPrivate } from '../../src/report/model/privacy.ts';
import { finding, gap, guard, notStopped, organisation, report, repository, wrongExit } from './samples.ts';

const commands = ({ evidence }) => evidence.map(({ call }) => call.input.command);
const changed = (now, before) => markChanges(report([now]), report([before]));

describe('comparing', () => {
  test('a gap that widens is new, and one that narrows is partly fixed', () => {
    const { findings, mended } = compareFindings([gap(['a', 'b'])], [gap(['a', 'c'])]);
    expect(findings[0].isNew).toBe(true);
    expect(findings[0].evidence.map(({ isNew }) => isNew)).toEqual([false, true]);
    expect(mended.map(commands)).toEqual([['c']]);
  });

  test('a call that gets through under a condition is neither new nor fixed beside the plain call', () => {
    const plain = gap(['a']);
    const inCapitals = { ...plain, evidence: [{ ...plain.evidence[0], condition: { kind: 'letter-case' } }] };
    expect(compareFindings([inCapitals], [plain]).findings[0].isNew).toBe(false);
    expect(compareFindings([plain], [inCapitals])).toMatchObject({ findings: [{ isNew: true }], mended: [] });
  });

  test('a missing guard that becomes partial, or a line that moves, is not new', () => {
    const before = [gap(['a', 'b'], { rule: 'guard-missing' }), wrongExit()];
    const { findings, mended } = compareFindings([gap(['a']), wrongExit({ line: 40 })], before);
    expect(findings.map(({ isNew }) => isNew)).toEqual([false, false]);
    expect(mended.map(commands)).toEqual([['b']]);
  });

  test('between any two sets of calls, exactly the added ones are new and the dropped ones fixed', () => {
    const calls = fc.shuffledSubarray(['a', 'b', 'c', 'd', 'e'], { minLength: 1 });
    const property = fc.property(calls, calls, (now, before) => {
      const { findings, mended } = compareFindings([gap(now)], [gap(before)]);
      const added = commands({ evidence: findings[0].evidence.filter(({ isNew }) => isNew) });
      expect(added).toEqual(now.filter((call) => !before.includes(call)));
      expect(findings[0].isNew).toBe(added.length > 0);
      expect(mended.flatMap(commands)).toEqual(before.filter((call) => !now.includes(call)));
    });
    fc.assert(property, { seed: 7 });
  });

  test('the same call under another condition is new', () => {
    const without = (program) => finding({ evidence: [notStopped('a', { condition: { kind: 'without', program } })] });
    expect(compareFindings([without('sed')], [without('jq')]).findings[0].isNew).toBe(true);
  });

  test.each([
    ['could not be audited', unaudited('a', 'error', 'No access.', 'default')],
    ['no longer uses Claude Code', unaudited('a', 'not-applicable', 'No settings.', 'default')],
    ['cannot be verified', repository('a', [finding({ rule: 'unverified', guard: 'env-files' })])],
    ['switched the guard off', repository('a', [], { guards: [guard('env-files', 'partial', 'off')] })],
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
