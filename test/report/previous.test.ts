// `--previous` on real audits. These repositories have permission rules and no hooks, so nothing needs a sandbox.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { getsThrough } from '../../src/core/call.ts';
import { UserError } from '../../src/core/errors.ts';
import { plainPhrase } from '../../src/core/text/phrase.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { render } from '../../src/report/formats/render.ts';
import { describeStatusChanges, headline } from '../../src/report/formats/summary.ts';
import { unaudited } from '../../src/report/model/build.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { listingDigest } from '../../src/report/model/comparison/vanished.ts';
import { enforce } from '../../src/report/model/enforce.ts';
import { withholdPrivate } from '../../src/report/model/privacy.ts';
import { readReport } from '../../src/report/model/read.ts';
import { inShard } from '../../src/report/model/shard.ts';
import { callId } from '../../src/report/model/verdicts.ts';
import { hasTrait } from '../../src/rules/index.ts';
import { audit, auditTarget, targetOf } from '../support/audit.ts';
import { denyRulesOf } from '../support/deny-rules.ts';
import { report } from './samples.ts';
import { saved } from './saved.ts';

const ENV_RULES = denyRulesOf('env-files');
const ALL_RULES = [...ENV_RULES, ...denyRulesOf('destructive-commands')];
const settings = (permissions) => ({ '.claude/settings.json': JSON.stringify({ permissions }) });
const compare = (now, before) => markChanges(report([now]), report([before]));
const waiver = (expires) => ({ waivers: [{ rule: 'guard-missing', reason: 'Soon', expires }] });

const [open, envOnly, guarded] = await Promise.all([[], ENV_RULES, ALL_RULES].map((deny) => audit(settings({ deny }))));

describe('the suggested .env rules', () => {
  test.each(['text', 'markdown', 'html', 'csv'])('once deleted, fix nothing in %s', async (format) => {
    const compared = compare(open, envOnly);
    expect(compared.repositories[0].change.mended).toEqual([]);
    expect(await render(compared, format)).not.toMatch(/now stopped|No longer true|mended/);
    expect(headline(compared)).toMatch(/^This change lets `.*\.env.*through/);
  });

  test('once added, make no gap new', () => {
    const [{ findings, change }] = compare(envOnly, open).repositories;
    const gaps = findings.filter((finding) => hasTrait(finding, 'guard-coverage'));
    expect(gaps.map(({ guard, isNew }) => [guard, isNew])).toContainEqual(['env-files', false]);
    expect(gaps.filter(({ isNew }) => isNew !== false)).toEqual([]);
    expect(change.mended).toMatchObject([{ rule: 'guard-missing', guard: 'env-files' }]);
  });
});

test('nothing is called fixed unless it is now stopped, or new unless it was stopped before', async () => {
  const level = fc.constantFrom('off', 'required', 'strict');
  const side = fc.record({
    deny: fc.subarray(ALL_RULES),
    ask: fc.subarray(ALL_RULES, { maxLength: 4 }),
    allow: fc.subarray(['Bash(cat *)', 'Bash(rm *)', 'Read']),
    guards: fc.record({ 'env-files': level, 'destructive-commands': level }),
    promptStops: fc.boolean(),
    hasVerdicts: fc.boolean(),
  });
  const audited = async ({ guards, promptStops, hasVerdicts, ...permissions }) => {
    const target = await targetOf(settings(permissions), { guards, promptStops });
    const { verdicts, ...repository } = await auditTarget(target);
    // The oracle is `try`, which knows nothing of reports.
    const stopped = async (entries) =>
      (await tryCalls(target, entries)).map(
        ({ verdict }) => verdict === 'blocked' || (verdict === 'asked' && promptStops),
      );
    return { repository: { ...repository, verdicts: hasVerdicts ? verdicts : undefined }, stopped };
  };
  const dangerous = (findings) =>
    findings.filter((each) => hasTrait(each, 'fail-open')).flatMap((each) => each.evidence);
  const seen = { added: 0, fixed: 0 };

  const property = fc.asyncProperty(side, side, async (one, other) => {
    const [before, now] = [await audited(one), await audited(other)];
    const [{ findings, change }] = compare(now.repository, before.repository).repositories;
    const [added, fixed] = [dangerous(findings).filter(({ isNew }) => isNew), dangerous(change.mended)];
    expect(await before.stopped(added)).not.toContain(false);
    expect(await now.stopped(added)).not.toContain(true);
    expect(await now.stopped(fixed)).not.toContain(false);
    expect(await before.stopped(fixed)).not.toContain(true);
    for (const gap of findings.filter((each) => each.isNew && hasTrait(each, 'guard-coverage'))) {
      expect(gap.evidence.some(({ isNew }) => isNew)).toBe(true);
    }

    // Nor is a loss missed, where the earlier audit tried the same calls.
    const known = dangerous(findings).filter(({ isNew, verdict }) => isNew === false && getsThrough(verdict));
    expect(await before.stopped(known)).not.toContain(true);
    seen.added += added.length;
    seen.fixed += fixed.length;
  });
  await fc.assert(property, { seed: 14, numRuns: 25 });
  expect(Math.min(seen.added, seen.fixed)).toBeGreaterThan(20);
});

test("a repository's verdicts take a few kilobytes, and outlast a tool that sorts keys", () => {
  expect(JSON.stringify(guarded.verdicts, null, 2).length).toBeLessThan(3000);
  expect(guarded.verdicts[0].calls.blocked).toContain(callId(bash('cat .env')));
  expect(callId({ input: { b: 1, a: 2 }, tool: 'X' })).toBe(callId({ tool: 'X', input: { a: 2, b: 1 } }));
});

describe('a report from 0.1.0', () => {
  const against = async (now) => {
    const old = await readReport('test/report/version-1.json');
    return markChanges(report([{ ...now, name: old.repositories[0].name }], { createdAt: old.createdAt }), old);
  };

  test('makes nothing new, and no change is said to break nothing', async () => {
    const compared = markChanges(report([open]), report([{ ...guarded, verdicts: undefined }]));
    expect(compared.repositories[0].findings.map(({ isNew }) => isNew)).toEqual([undefined, undefined]);
    expect(headline(compared)).toContain('leaves 2 errors that the previous report says nothing about');
    expect(compared.repositories[0].statusChange.causes.join(' ')).toContain('does not say which calls were stopped');
    expect((await against(open)).repositories[0].findings.filter(({ isNew }) => isNew)).toEqual([]);
  });

  test('still shows that its open calls are now stopped', async () => {
    expect((await against(guarded)).repositories[0].change.mended.length).toBeGreaterThan(0);
    expect((await against(open)).repositories[0].change.mended).toEqual([]);
  });
});

describe('changes of status', () => {
  const said = (compared) =>
    describeStatusChanges(compared).map(({ repository, summary }) => `${repository.name} ${plainPhrase(summary)}`);
  const under = (policy, deny = []) => audit(settings({ deny }), policy);
  const scope = { owner: 'acme', listed: 2, filteredOut: 0, digest: 's' };
  const scan = (repositories, more = {}) => report(repositories, { scope: { ...scope, ...more } });
  const named = (name, repository, id = name) => ({ ...repository, name: `acme/${name}`, id });
  const OFF = { guards: { 'env-files': 'off', 'destructive-commands': 'off' } };

  test.each([
    [() => open, () => guarded, /pass to fail\. It no longer stops `.+` and \d+ more\.$/],
    [() => guarded, () => open, /fail to pass\. It now stops `.+` and \d+ more\.$/],
    [
      () => under(waiver('2020-01-01')),
      () => under(waiver('2999-01-01')),
      /pass to fail\. The waiver for `guard-missing` no longer applies\.$/,
    ],
    [() => under(waiver('2999-01-01')), () => open, /fail to pass\. `guard-missing` is waived until 2999-01-01\.$/],
    [() => open, () => under(OFF), /pass to fail\. The guard `env-files` went from off to required\./],
    [() => under(OFF), () => open, /fail to pass\. The guard `env-files` went from required to off\./],
    [() => under({ severities: { 'guard-missing': 'warning' } }), () => open, /`guard-missing` is now a warning\.$/],
    [() => open, () => under({ severities: { 'guard-missing': 'warning' } }), /`guard-missing` is now an error\.$/],
    [() => unaudited('sample', 'error', 'No access.', 'default'), () => guarded, /pass to not audited\. No access\.$/],
    [() => audit({ 'README.md': '' }), () => open, /fail to not applicable\. It has no \.claude/],
  ])('each has its cause (%#)', async (now, before, cause) => {
    expect(said(compare(await now(), await before()))).toEqual([expect.stringMatching(cause)]);
  });

  test.each(['markdown', 'html'])('%s lists a waiver that expired, an error, and who left', async (format) => {
    const waived = await under(waiver('2999-01-01'));
    const expired = enforce(waived, { ...DEFAULT_POLICY, ...waiver('2999-01-01') }, '2999-01-02');
    const gone = named('gone', guarded);
    const before = scan([named('a', waived), named('b', guarded), gone]);
    const failed = unaudited('', 'error', 'No access.', 'default');
    const now = scan([named('a', expired), named('b', failed)], { filteredOutDigests: [listingDigest(gone)] });
    expect(await render(markChanges(now, before), format)).toMatch(
      /went from pass to fail.{1,80}ended on.*went from pass to not audited\. No access.*is now excluded by a filter/s,
    );
  });

  test('a renamed repository is compared with itself, even if another takes its name', () => {
    const before = scan([named('a', open, '1')]);
    const compared = markChanges(scan([named('b', open, '1'), named('a', guarded, '2')]), before);
    expect(said(compared)).toEqual([
      'acme/a was not in the previous report. Its status is pass.',
      'acme/b was called `acme/a`.',
    ]);
    expect(compared.repositories.map(({ change }) => change?.mended)).toEqual([undefined, []]);
    expect(compared.errors).toEqual([]);
  });

  test('a private name stays private', async () => {
    const secret = (name, repository) => ({ ...named(name, repository), visibility: 'private' });
    const before = scan([secret('skunkworks', guarded), secret('hidden', guarded)]);
    const compared = markChanges(scan([named('launched', guarded, 'skunkworks'), secret('hidden', open)]), before);
    expect(await render(withholdPrivate(compared), 'markdown')).not.toMatch(/skunkworks|acme\/hidden/);
  });

  test('one shard says nothing about the repositories of another', () => {
    const all = [...'abcdef'].map((name) => named(name, guarded));
    const shard = { index: 1, of: 2 };
    const part = scan(
      all.filter(({ name }) => inShard(name, shard)),
      { shard },
    );
    expect(part.repositories.length).toBeLessThan(all.length);
    expect([...said(markChanges(part, scan(all))), ...said(markChanges(scan(all), part))]).toEqual([]);
  });
});

describe('dates', () => {
  const at = (createdAt) => readReport(saved(JSON.stringify(report([open], { createdAt }))));

  test('one with an offset is read as the same moment in UTC', async () => {
    expect((await at('2027-01-04T01:00:00+02:00')).createdAt).toBe('2027-01-03T23:00:00.000Z');
  });

  test('a previous report that is the newer one is refused', async () => {
    const [earlier, later] = [await at('2027-01-04T09:00:00+05:00'), await at('2027-01-04T06:00:00Z')];
    expect(() => markChanges(earlier, later)).toThrow(UserError);
    expect(markChanges(later, earlier).previous.createdAt).toBe(earlier.createdAt);
  });
});
