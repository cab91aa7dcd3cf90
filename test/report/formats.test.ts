import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { badgeFiles } from '../../src/report/formats/badge.ts';
import { renderMarkdown } from '../../src/report/formats/markdown/render.ts';
import { FORMATS, render } from '../../src/report/formats/render.ts';
import { unaudited } from '../../src/report/model/build.ts';
import { failsOpen } from '../../src/report/model/queries.ts';
import { RULE_IDS } from '../../src/rules/index.ts';
import {
  finding,
  gap,
  guard,
  organisation,
  POLICY,
  pullRequest,
  report,
  repository,
  WAIVER,
  wrongExit,
} from './samples.ts';

function expectInOrder(text, parts) {
  let from = 0;
  for (const part of parts) {
    expect(text.slice(from)).toContain(part);
    from = text.indexOf(part, from);
  }
}

test.each(FORMATS)('%s names the policy and keeps a waiver visible', async (format) => {
  const output = await render(report([repository('a', [gap(['cat .env'], { waiver: WAIVER })])]), format);
  expect(output).toContain(POLICY.source);
  expect(output).toContain(format === 'badge' ? 'with waivers' : WAIVER.reason);
});

test.each(['text', 'markdown', 'html'])('%s names a policy entry that has no effect', async (format) => {
  const policyNotices = [{ file: '.github/hookproof.yml', line: 3, message: 'It is ignored.' }];
  const output = await render(report([repository('a', [], { policyNotices })]), format);
  expectInOrder(output, ['.github/hookproof.yml:3', 'It is ignored.']);
});

test('with --verbose, a finding reads like a compiler error, and every table follows', async () => {
  const text = await render(report([repository('acme/api', [wrongExit({ patch: undefined })])]), 'text', {
    verbose: true,
  });
  expect(text.split('\n\n')[0].split('\n')).toEqual([
    'error[wrong-exit-code]: `guard.sh` tries to block with exit 1, which does not stop the call.',
    '     -->  .claude/hooks/guard.sh:7:3',
    '     7 |  exit 1',
    '       |  ^^^^^^',
    '  set in  .claude/settings.json:9',
    '    call  `cat .env` is not stopped',
    '          `Read .env` is not stopped',
    '    hook  `guard.sh` exits with 1 in 14 ms, given `cat .env`',
    '  stderr  Blocked: .env files hold secrets',
    '     fix  Block with `exit 2`.',
    "     try  hookproof try --bash 'cat .env'",
  ]);
  expectInOrder(text, ['not JSON', '✓ blocks', 'git-history', 'Hooks add 14 ms', 'FAIL  acme/api']);
});

describe('a pull request', () => {
  test.each(['text', 'markdown'])(
    'leads in %s with what is new, then what is fixed, loosened and old',
    async (format) => {
      const output = await render(pullRequest(), format);
      expectInOrder(output, [
        'lets `cat .env`',
        '+  exit 2',
        'Fixed',
        'from error to note',
        'Existing findings',
        'without `jq`',
      ]);
    },
  );

  test('is cut by importance, with a pointer to the rest', () => {
    const options = { purpose: 'summary', moreUrl: 'https://example.com/run' };
    const whole = renderMarkdown(pullRequest(), options);
    for (let maxBytes = 100; maxBytes < Buffer.byteLength(whole); maxBytes += 97) {
      const cut = renderMarkdown(pullRequest(), { ...options, maxBytes });
      expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(maxBytes);
      expect(cut).toContain(options.moreUrl);
      if (cut.includes('open-without-tool')) expect(cut).toContain('wrong-exit-code');
    }
    expect(renderMarkdown(pullRequest(), { ...options, maxBytes: Buffer.byteLength(whole) })).toBe(whole);
  });
});

test('a large summary keeps failing repositories before passing ones', () => {
  const summary = renderMarkdown(organisation(3000), { purpose: 'summary', maxBytes: 65_535 });
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_535);
  expect(summary).toContain('❌ fail');
  expect(summary).not.toContain('✅ pass');
});

test('fail-open findings are failures of a hook, and not gaps, approvals or notes', () => {
  expect(RULE_IDS.filter((rule) => failsOpen(finding({ rule }))).sort()).toEqual([
    'broken-on-macos',
    'cannot-block',
    'cannot-start',
    'hooks-disabled',
    'ignored-decision',
    'mangled-input',
    'needs-dotenv',
    'open-in-checkout',
    'open-in-ci',
    'open-in-mode',
    'open-in-subdirectory',
    'open-later',
    'open-on-encoding',
    'open-on-large-input',
    'open-on-multiline',
    'open-on-spaced-path',
    'open-on-windows',
    'open-without-tool',
    'reads-wrong-input',
    'swallowed-block',
    'times-out',
    'wrong-exit-code',
  ]);
  expect(failsOpen(wrongExit({ severity: 'note' }))).toBe(false);
});

describe('badges', () => {
  const GREEN = '#1a7f37';

  test.each([
    ['is not audited', unaudited('a', 'error', 'No access.', 'default')],
    ['is not applicable', unaudited('a', 'not-applicable', 'No settings.', 'default')],
    ['has an unverified guard', repository('a', [], { guards: [guard('env-files', 'unverified')] })],
    ['has an unverified hook', repository('a', [finding({ rule: 'unverified', severity: 'warning' })])],
    ['passes on old errors', repository('a', [wrongExit()], { status: 'pass' })],
  ])('a repository that %s is never green', async (_, each) => {
    expect(await render(report([each]), 'badge')).not.toContain(GREEN);
    expect(await render(report([each, { ...each, name: 'b' }]), 'badge')).not.toContain(GREEN);
  });

  test('a clean pass is green, unless the listing was partial', async () => {
    expect(await render(report([repository('a')]), 'badge')).toContain(GREEN);
    expect(await render(report([repository('a')], { errors: ['Partial.'] }), 'badge')).not.toContain(GREEN);
  });

  test('no name leads out of the folder', () => {
    const files = new Map(badgeFiles(report(['../../x', '/etc/x', 'acme/api'].map((name) => repository(name)))));
    expect([...files.keys()].filter((file) => /\.\.|\/\//.test(file))).toEqual([]);
    expect(files.size).toBe(8);
    expect(JSON.parse(files.get('repositories/acme/api.json'))).toMatchObject({ schemaVersion: 1, message: 'passing' });
  });
});

test('CSV has a row for every repository, with or without findings', async () => {
  const rows = parse(await render(organisation(), 'csv'), { bom: true, columns: true });
  expect(new Set(rows.map((row) => row.repository)).size).toBe(14);
  expect(rows.find((row) => row.repository === 'acme/archive')).toMatchObject({ status: 'error', rule: '' });
});

test('CSV keeps the names that scripts read', async () => {
  const rows = parse(await render(pullRequest(), 'csv'), { bom: true, columns: true });
  expect(new Set(rows.map((row) => row.change))).toEqual(new Set(['new', 'unchanged', 'mended']));
  expect(rows[0].repair).toBe(wrongExit().repair);
});

test("SARIF's fingerprints stay the same when a line moves, and a failed audit is not a clean run", async () => {
  const runOf = async (each) => JSON.parse(await render(report([each]), 'sarif')).runs[0];
  const before = await runOf(repository('a', [wrongExit()]));
  const after = await runOf(repository('a', [wrongExit({ line: 9 })]));
  expect(after.results[0].partialFingerprints).toEqual(before.results[0].partialFingerprints);
  expect(after.tool.driver.rules[after.results[0].ruleIndex]).toMatchObject({
    id: 'wrong-exit-code',
    properties: { tags: ['security', 'fail-open'] },
  });
  expect((await runOf(unaudited('a', 'error', 'No access.', 'default'))).invocations[0].executionSuccessful).toBe(
    false,
  );
});
