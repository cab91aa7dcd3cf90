// Findings are shown by cause. These audits run no hook, or use made-up findings.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { annotationsOf } from '../../src/action/annotations.ts';
import { bySeverity, SEVERITIES } from '../../src/core/finding.ts';
import { renderMarkdown } from '../../src/report/formats/markdown/render.ts';
import { render } from '../../src/report/formats/render.ts';
import { groupByCause, membersOf } from '../../src/report/model/groups.ts';
import { withOptions } from '../../src/report/model/printed-commands.ts';
import { isFailing } from '../../src/report/model/queries.ts';
import { audit } from '../support/audit.ts';
import { denyRulesOf } from '../support/deny-rules.ts';
import { finding, gap, notStopped, report, repository, WAIVER, wrongExit } from './samples.ts';
import { visibleLines } from './visible.ts';

const settings = (value) => ({ '.claude/settings.json': JSON.stringify(value, null, 2) });
const terminal = (audited, options = {}) => render(report([audited]), 'text', options);
const markdown = (audited, purpose) => renderMarkdown(report([audited]), { purpose });
const shapeOf = (findings) => groupByCause(findings).map((group) => membersOf(group).map(({ rule }) => rule));

const causedBy = ({ fingerprint }, proven = true) => ({ cause: { fingerprint, proven } });
const openedBy = (cause, extra = {}) => gap([], { evidence: [notStopped('cat .env', causedBy(cause))], ...extra });
const inState = (rule, kind, repair, index = 0) =>
  finding({
    rule,
    repair,
    hook: `hook ${index}`,
    line: index + 1,
    evidence: [notStopped('ls', { condition: { kind } })],
  });

describe('a guard that a broken hook opens', () => {
  const cause = wrongExit();

  test.each(['comment', 'summary', 'issue'])('is its effect in a %s, which does not advise `init`', (purpose) => {
    const text = markdown(repository('a', [cause, openedBy(cause)]), purpose);
    expect(text).toContain('**Effect:** The guard `env-files` lets 1 call through (error `guard-gap`).');
    expect(text).not.toContain('hookproof init');
  });

  test('is its effect in the terminal and in annotations', async () => {
    const audited = repository('a', [cause, openedBy(cause)]);
    expect((await terminal(audited)).match(/^error\[.*?\]|^ +effect|hookproof init/gm)).toEqual([
      'error[wrong-exit-code]',
      '  effect',
    ]);
    expect(annotationsOf(audited, '')).toMatchObject([{ line: 7, message: expect.stringContaining('`env-files`') }]);
  });

  test('is only said to be a possible effect where that is not proven', async () => {
    const effect = gap([], { evidence: [notStopped('cat .env', causedBy(cause, false))] });
    expect(await terminal(repository('a', [cause, effect]))).toContain('This may be why the guard `env-files`');
  });

  test.each([
    ['one of its calls has no such cause', cause, { evidence: [notStopped('a', causedBy(cause)), notStopped('b')] }],
    ['the cause is waived', wrongExit({ waiver: WAIVER }), {}],
    ['the policy makes the cause a warning', wrongExit({ severity: 'warning' }), {}],
    ['only the cause is new', wrongExit({ isNew: true }), { isNew: false }],
  ])('stands alone if %s', (_, broken, extra) => {
    expect(groupByCause([broken, openedBy(broken, extra)])).toHaveLength(2);
  });

  test('is the effect of a change that widens its gap, and the older calls are counted', async () => {
    const evidence = [notStopped('a', { ...causedBy(cause), isNew: true }), notStopped('b', { isNew: false })];
    const text = await terminal(repository('a', [wrongExit({ isNew: true }), gap([], { evidence, isNew: true })]));
    expect(text).toContain('lets 1 call through (error `guard-gap`). Another 1 got through before.');
  });

  test('is traced in a nested project too', async () => {
    const { findings } = await audit({ 'api/.claude/settings.json': '{,}' }, { projects: ['api'] });
    expect(shapeOf(findings.filter(({ project }) => project === 'api'))).toEqual([
      ['settings-unreadable', 'guard-missing', 'guard-missing'],
    ]);
  });

  test('keeps its own advice for the calls that a broken permission rule does not explain', async () => {
    const { findings } = await audit(settings({ permissions: { deny: ['Write(.env)'] } }));
    expect(findings.find(({ guard }) => guard === 'env-files').repair).toMatch(
      /^Fixing `dead-rule` still lets \d+ of these \d+ calls through. Run `hookproof init`/,
    );
  });
});

test('allow rules and the guard that they open are one entry', async () => {
  const audited = await audit(settings({ permissions: { allow: ['Edit(.env)', 'Bash(cat:*)'] } }));
  expect(shapeOf(audited.findings)).toEqual([
    ['guard-missing', 'blanket-approval', 'blanket-approval'],
    ['guard-missing'],
  ]);
  expect(await terminal(audited)).toMatch(
    /also {2}error\[blanket-approval\] at .claude\/settings.json:4: The allow rule/,
  );
});

describe('one habit is one entry', () => {
  test('on fifty hooks and in two states, with its places', async () => {
    const findings = Array.from({ length: 25 }, (_, index) => [
      inState('open-in-subdirectory', 'subdirectory', 'Root the path.', index),
      { ...inState('open-on-spaced-path', 'spaced-path', 'Root the path.', index), severity: 'warning' },
    ]).flat();
    const audited = repository('a', findings);
    const [entry] = (await terminal(audited)).split('\n\n');
    expect(entry.split('\n').at(-1)).toBe(
      '    also  24 errors, 25 warnings with this cause (`open-in-subdirectory` and `open-on-spaced-path`), at `.claude/hooks/guard.sh:2, 3, 4, 5, 6, 7` and 18 more.',
    );
    expect(visibleLines(markdown(audited, 'comment')).length).toBeLessThanOrEqual(25);
    expect((await terminal(audited, { verbose: true })).match(/^(error|warning)\[/gm)).toHaveLength(50);
  });

  test('for one hook in many states, with the fix for each', async () => {
    const findings = [
      inState('open-in-mode', 'subagent', 'Ignore the agent.'),
      inState('open-in-ci', 'ci', 'Ignore CI.'),
    ];
    expect(shapeOf(findings)).toEqual([['open-in-mode', 'open-in-ci']]);
    expect(await terminal(repository('a', findings))).toMatch(/Ignore the agent[\s\S]*Ignore CI/);
  });

  test('but one rule with two kinds of fix is two', () => {
    const repairs = ['Run `chmod +x a`.', 'Run `chmod +x b`.', 'Commit `c`.'];
    expect(
      shapeOf(repairs.map((repair) => finding({ rule: 'cannot-start', repair }))).map(({ length }) => length),
    ).toEqual([2, 1]);
  });
});

describe('the terminal', () => {
  test('ends with the next step, whose command judges as this audit did', async () => {
    const lastLine = async (files) =>
      (await terminal(withOptions(await audit(files), ' --policy p.yml'))).trimEnd().split('\n').at(-1);
    expect(await lastLine(settings({}))).toMatch(/^Next {2}Run `hookproof init --policy p.yml`/);
    expect(await lastLine({ '.claude/settings.json': '{,}' })).toMatch(
      /^Next {2}Fix `settings-unreadable` at `.claude\/settings.json:1`.* `hookproof fix --policy p.yml`/,
    );
  });

  test('shows guards that are off only with --verbose', async () => {
    for (const audited of [repository('a'), repository('a', [wrongExit()])]) {
      expect(await terminal(audited)).toContain('destructive-commands');
      expect(await terminal(audited)).not.toContain('git-history');
      expect(await terminal(audited, { verbose: true })).toContain('git-history');
    }
  });

  test('cuts a long list of deny rules, which --verbose and the details of a comment give whole', async () => {
    const audited = await audit(settings({}));
    expect(await terminal(audited)).toContain('`Read(.env)` and 9 more (see `--verbose`)');
    for (const text of [await terminal(audited, { verbose: true }), markdown(audited, 'comment')]) {
      expect(denyRulesOf('env-files').filter((rule) => !text.includes(rule))).toEqual([]);
    }
  });
});

test('`init` is not advised where no hook would run', async () => {
  const { findings } = await audit(settings({ disableAllHooks: true }));
  const repairs = findings.filter(({ guard }) => guard).map(({ repair }) => repair);
  expect(repairs).toEqual(Array(2).fill(expect.stringMatching(/^Add to `permissions.deny`/)));
});

describe('a missing guard', () => {
  const placesOf = async (files) => {
    const audited = { ...(await audit(files)), url: 'https://github.com/acme/a', commit: 'abc' };
    const [result] = JSON.parse(await render(report([audited]), 'sarif')).runs[0].results;
    const { file, line } = annotationsOf(audited, '')[0];
    return {
      terminal: /--> {2}(.*)/.exec(await terminal(audited))[1],
      link: /\/blob\/abc\/([^)]*)/.exec(markdown(audited, 'comment'))?.[1],
      sarif: [
        result.locations[0].physicalLocation.artifactLocation.uri,
        result.locations[0].physicalLocation.region.startLine,
      ],
      annotation: [file, line],
    };
  };
  const FILE = '.claude/settings.json';

  test.each([
    [
      'the deny rules',
      settings({ model: 'a', permissions: { allow: [], deny: [] } }),
      `${FILE}:5:5`,
      `${FILE}#L5`,
      FILE,
      5,
    ],
    ['the hooks', settings({ model: 'a', hooks: {} }), `${FILE}:3:3`, `${FILE}#L3`, FILE, 3],
    ['no line of settings that have neither', settings({ model: 'a' }), FILE, FILE, FILE, undefined],
    ['no line of CLAUDE.md', { 'CLAUDE.md': '# Shop\n' }, `${FILE} (no such file)`, undefined, undefined, undefined],
  ])('points at %s', async (_, files, shown, link, annotated, line) => {
    expect(await placesOf(files)).toEqual({
      terminal: shown,
      link,
      sarif: [FILE, line ?? 1],
      annotation: [annotated, line],
    });
  });
});

describe('for any findings', () => {
  const RULES = [
    'wrong-exit-code',
    'cannot-start',
    'blanket-approval',
    'open-in-ci',
    'open-later',
    'guard-missing',
    'guard-gap',
    'unverified',
  ];
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const entry = fc
    .record({
      condition: maybe({ kind: 'ci' }),
      cause: maybe(...['0', '1', '2'].map((fingerprint) => ({ fingerprint, proven: true }))),
      isNew: maybe(true, false),
      command: fc.constantFrom('a', 'b'),
    })
    .map(({ command, ...rest }) => notStopped(command, rest));
  const anyFinding = fc.record({
    rule: fc.constantFrom(...RULES),
    severity: fc.constantFrom('error', ...SEVERITIES),
    repair: fc.constantFrom('Do `a`.', 'Do `b`.', 'Wait.'),
    guard: maybe('first-guard', 'second-guard'),
    hook: maybe(undefined, 'a', 'b'),
    isNew: maybe(undefined, true),
    waiver: maybe(undefined, undefined, WAIVER),
    patch: maybe(wrongExit().patch, `@@ -1 +1 @@\n${'+a\n'.repeat(6)}`, `@@ -1 +1 @@\n${'+a\n'.repeat(60)}`),
    reproduce: maybe('hookproof try'),
    evidence: fc.array(entry, { maxLength: 2 }),
  });
  const anyFindings = fc
    .array(anyFinding, { maxLength: 14, size: 'max' })
    .map((all) => all.map((each, index) => finding({ ...each, fingerprint: String(index), line: index + 1 })));
  const holds = (check) => fc.assert(fc.asyncProperty(anyFindings, check), { seed: 14, numRuns: 100 });

  test('each is in one group, under one that is as severe, as new and as waived', () =>
    holds(async (findings) => {
      const groups = groupByCause(findings);
      expect(groups.flatMap(membersOf).sort((a, b) => a.line - b.line)).toEqual(findings);
      for (const group of groups) {
        const { lead } = group;
        const misfits = membersOf(group).filter(
          (each) => bySeverity(each, lead) < 0 || each.isNew !== lead.isNew || each.waiver !== lead.waiver,
        );
        expect(misfits).toEqual([]);
      }
    }));

  test('the rule of each that fails is in sight, and the status is the same', () =>
    holds(async (findings) => {
      const audited = repository('a', findings);
      const pages = ['comment', 'summary', 'issue'].map((purpose) =>
        visibleLines(markdown(audited, purpose)).join('\n'),
      );
      for (const text of [await terminal(audited), ...pages]) {
        expect(findings.filter((each) => isFailing(each) && !text.includes(each.rule))).toEqual([]);
        expect(text.includes('The policy is not met')).toBe(audited.status === 'fail');
      }
    }));

  test('JSON, SARIF and --verbose keep every one', () =>
    holds(async (findings) => {
      const audited = report([repository('a', findings)]);
      const verbose = await render(audited, 'text', { verbose: true });
      expect(verbose.match(/^[a-z ]+\[[a-z-]+\]: /gm) ?? []).toHaveLength(findings.length);
      expect(JSON.parse(await render(audited, 'sarif')).runs[0].results).toHaveLength(findings.length);
      expect(JSON.parse(await render(audited, 'json')).repositories[0].findings).toEqual(findings);
    }));

  test('a comment on one cause has at most 25 lines in sight, blank ones included', () =>
    holds(async (findings) => {
      for (const group of groupByCause(findings).filter(({ lead }) => !lead.waiver)) {
        const alone = repository('a', membersOf(group), { contact: 'https://example.com' });
        if (groupByCause(alone.findings).length > 1) continue;
        expect(visibleLines(markdown(alone, 'comment')).length).toBeLessThanOrEqual(25);
      }
    }));
});
