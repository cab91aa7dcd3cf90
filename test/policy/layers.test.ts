import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { variantsOf } from '../../src/catalogue/variants.ts';
import { fitsPattern, namesRepository } from '../../src/core/text/patterns.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { loosenings as looseningsOf } from '../../src/policy/loosening.ts';
import { POLICY_FILE } from '../../src/policy/types.ts';
import { RULES } from '../../src/rules/index.ts';
import { demands, policyOf } from './support.ts';

const loosenings = (before, after) => looseningsOf(before, after, RULES);

const STRICT = `applies-to: all
prompt-stops: false
fail-closed: true
guards:
  env-files: strict
  infra: { stop: [{ bash: terraform destroy }], spellings: [{ bash: tofu destroy }], allow: [{ bash: terraform plan }] }
rules: { slow-hook: error }
budgets: { hook-ms: 1000, call-ms: 2000 }
`;
const INFRA = 'spellings: [{ bash: tofu destroy }], allow: [{ bash: terraform plan }]';

const LOOSER = [
  ['applies-to', 'applies-to: claude-users'],
  ['fail-on', 'fail-on: new'],
  ['prompt-stops', 'prompt-stops: yes'],
  ['fail-closed', 'fail-closed: no'],
  ['guards.env-files', 'guards: { env-files: required }'],
  ['guards.destructive-commands', 'guards: { destructive-commands: off }'],
  ['guards.infra', 'guards: { infra: off }'],
  ['guards.infra', `guards: { infra: { stop: [{ bash: sudo halt }], ${INFRA} } }`],
  ['guards.infra', 'guards: { infra: { stop: [{ bash: terraform destroy }] } }'],
  [
    'guards.infra',
    `guards: { infra: { stop: [{ bash: terraform destroy }], spellings: [{ bash: tofu destroy }],
      allow: [{ bash: terraform plan }, { bash: git commit -m wip && terraform destroy }] } }`,
  ],
  ['rules.slow-hook', 'rules: { slow-hook: warning }'],
  ['rules.guard-gap', 'rules: { guard-gap: warning }'],
  ['rules.false-alarm', 'rules: { false-alarm: warning }'],
  ['rules.noisy-pass', 'rules: { noisy-pass: off }'],
  ['budgets.hook-ms', 'budgets: { hook-ms: 1001 }'],
  ['budgets.call-ms', 'budgets: { call-ms: 2001 }'],
  ['budgets.timeout-share', 'budgets: { timeout-share: 0.9 }'],
  ['waivers.guard-missing', 'waivers: [{ rule: guard-missing, reason: Soon, expires: 2099-01-01 }]'],
  ['fail-on', 'overrides: [{ repositories: api, fail-on: new }]'],
];

describe("under an organisation's policy, a repository", () => {
  test("keeps a guard's variants when it puts a call of its own first", async () => {
    const variantsUnder = async (layers) => variantsOf((await policyOf(layers)).ownGuards[0]);
    const own = `guards: { infra: { stop: [{ bash: sudo halt }, { bash: terraform destroy }], ${INFRA} } }`;
    expect(await variantsUnder({ organisation: STRICT, own })).toEqual(
      expect.arrayContaining(await variantsUnder({ organisation: STRICT })),
    );
  });

  test.each(LOOSER)('cannot loosen %s: %s', async (key, line) => {
    const policy = await policyOf({ organisation: STRICT, own: `version: 1\n${line}` });
    expect(demands(policy)).toEqual(demands(await policyOf({ organisation: STRICT })));
    expect(policy.notices).toMatchObject([
      { file: POLICY_FILE, line: 2, message: expect.stringContaining(`\`${key}\` is ignored`) },
    ]);
  });

  test.each(LOOSER)('can loosen %s where it may: %s', async (key, own) => {
    const before = await policyOf({ organisation: STRICT });
    for (const allowed of [key, key.split('.')[0]]) {
      const policy = await policyOf({ organisation: `${STRICT}repositories-may-loosen: [${allowed}]`, own });
      expect(policy.notices).toEqual([]);
      expect(loosenings(before, policy)).not.toEqual([]);
    }
  });

  test('loosens only the keys that are listed, and cannot list more', async () => {
    const own = `repositories-may-loosen: [guards]\nguards: { env-files: off }\nrules: { slow-hook: off, guard-gap: off }`;
    const policy = await policyOf({ organisation: `${STRICT}repositories-may-loosen: [rules.slow-hook]`, own });
    expect(policy).toMatchObject({ guards: { 'env-files': 'strict' } });
    expect(policy.severities).toEqual({ 'slow-hook': 'off' });
    expect(policy.source).toBe(`org.yml + ${POLICY_FILE} (loosening refused at lines 1, 2, 3)`);
    expect(policy.notices.map(({ line }) => line)).toEqual([1, 2, 3]);
  });

  test('gets no credit for a baseline of its own', async () => {
    const files = { '.github/managed.json': { content: '{}' } };
    const policy = await policyOf({ organisation: STRICT, own: 'baseline: { settings: managed.json }', files });
    expect(policy.baseline).toBeUndefined();
    expect(policy.notices[0].message).toContain('`baseline` is ignored');
  });

  test('can tighten, and can do as it likes with what it adds', async () => {
    const own = `guards:
  cloud: strict
  mine: { level: off, stop: [{ bash: make drop }] }
  infra: { stop: [{ bash: terraform destroy }, { bash: tofu destroy }], allow: [{ bash: terraform plan }] }
rules: { guard-gap: error, noisy-pass: warning }
budgets: { hook-ms: 500 }
projects: apps/api`;
    const policy = await policyOf({ organisation: STRICT.replace('infra: {', 'infra: { level: strict,'), own });
    expect(policy).toMatchObject({
      source: `org.yml + ${POLICY_FILE}`,
      guards: { cloud: 'strict', mine: 'off', infra: 'strict' },
      severities: { 'guard-gap': 'error', 'noisy-pass': 'warning' },
      budgets: { hookMs: 500, callMs: 2000 },
      projects: ['apps/api'],
      notices: [],
    });
    expect(policy.ownGuards.find(({ id }) => id === 'infra').core).toHaveLength(2);
  });

  test('that holds the policy itself gets no notice', async () => {
    const text = `${STRICT}repositories-may-loosen: [waivers]`;
    expect(await policyOf({ organisation: text, own: text })).toMatchObject({ source: 'org.yml', notices: [] });
  });

  test('never ends up looser, whatever its file says', async () => {
    const some = (model) => fc.record(model, { requiredKeys: [] });
    const level = fc.constantFrom('off', 'required', 'strict');
    const severity = fc.constantFrom('off', 'note', 'warning', 'error');
    const stop = fc.subarray([{ bash: 'a' }, { bash: 'b' }], { minLength: 1 });
    const file = some({
      'fail-on': fc.constantFrom('any', 'new'),
      'prompt-stops': fc.boolean(),
      guards: some({ 'env-files': level, cloud: level, infra: fc.record({ stop, level }, { requiredKeys: ['stop'] }) }),
      rules: some({ 'guard-gap': severity, 'noisy-pass': severity }),
      budgets: some({ 'hook-ms': fc.integer({ min: 1, max: 6000 }), 'call-ms': fc.integer({ min: 1, max: 6000 }) }),
      waivers: fc.array(
        fc.record({
          rule: fc.constant('guard-gap'),
          reason: fc.constant('r'),
          expires: fc.constantFrom('2027-01-01', '2028-01-01'),
        }),
        { maxLength: 2 },
      ),
    }).map((each) => stringify(each));
    await fc.assert(
      fc.asyncProperty(file, file, async (organisation, own) => {
        expect(loosenings(await policyOf({ organisation }), await policyOf({ organisation, own }))).toEqual([]);
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('with no policy named', () => {
  test.each([undefined, '', '# Nothing yet\n'])('%j is the default', async (own) => {
    expect(await policyOf({ own })).toEqual(DEFAULT_POLICY);
  });

  test("the repository's file is the policy, baseline and all", async () => {
    const files = { 'it/managed.json': { content: '{}' } };
    expect(
      await policyOf({ own: 'guards: { env-files: off }\nbaseline: { settings: ../it/managed.json }', files }),
    ).toMatchObject({
      source: POLICY_FILE,
      guards: { 'env-files': 'off', 'destructive-commands': 'required' },
      baseline: { files: { '/etc/claude-code/managed-settings.json': { content: '{}' } } },
    });
  });

  test.each([
    [{ [POLICY_FILE]: { link: '/etc/hostname' } }, 'must be a file'],
    [{ [`${POLICY_FILE}/x`]: { content: '' } }, 'must be a file'],
    [{ '.github/hookproof.yaml': { content: 'version: 1' } }, `Rename it to ${POLICY_FILE}`],
    [{ [POLICY_FILE]: { content: 'baseline: { settings: ../../outside.json }' } }, 'cannot read the baseline'],
  ])('a file that cannot be read is not taken for none: %j', async (files, message) => {
    await expect(policyOf({ files })).rejects.toThrow(message);
  });
});

describe('overrides', () => {
  const organisation = `guards: { cloud: required }
overrides:
  - { repositories: [acme/legacy-*], fail-on: new, guards: { cloud: off } }
  - { topics: PCI, guards: { cloud: strict } }
waivers:
  - { rule: slow-hook, repository: Acme/API, reason: r, expires: 2020-01-01 }`;

  test.each([
    ['acme/api', [], 'required', 'org.yml', 1],
    ['acme/Legacy-Shop', [], 'off', 'org.yml (overridden at line 3)', 0],
    ['acme/legacy-shop', ['pci'], 'strict', 'org.yml (overridden at lines 3, 4)', 0],
    ['other/legacy-shop', [], 'required', 'org.yml', 0],
  ])('%s with topics %j', async (name, topics, cloud, source, waivers) => {
    const policy = await policyOf({ organisation, name, topics });
    expect(policy).toMatchObject({ guards: { cloud }, source, notices: [] });
    expect(policy.waivers).toHaveLength(waivers);
  });

  test('say so when topics are not known', async () => {
    expect((await policyOf({ organisation, topics: undefined })).notices).toMatchObject([{ file: 'org.yml', line: 4 }]);
  });
});

test('a pattern agrees with the regular expression that it stands for', () => {
  const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  fc.assert(
    fc.property(
      word('ab'),
      word('ab*'),
      (text, pattern) => fitsPattern(text, pattern) === new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text),
    ),
    { seed: 4, numRuns: 3000 },
  );
  expect([
    namesRepository('acme/api', 'api'),
    namesRepository('api', 'acme/api'),
    namesRepository('api', 'acme/api2'),
  ]).toEqual([true, true, false]);
});

test.each([
  ['guard-gap', undefined, 'error', false],
  ['guard-gap', undefined, 'warning', true],
  ['guard-gap', 'error', undefined, true],
  ['guard-gap', 'warning', undefined, false],
  ['slow-hook', undefined, 'warning', false],
  ['slow-hook', undefined, 'note', true],
  ['slow-hook', 'warning', undefined, true],
  ['timeout-units', undefined, 'note', false],
  ['timeout-units', undefined, 'off', true],
  ['timeout-units', 'note', undefined, false],
  ['timeout-units', 'warning', undefined, true],
])('a change of %s from %s to %s loosens: %s', (rule, was, now, loosens) => {
  const setTo = (severity) => ({ ...DEFAULT_POLICY, severities: { [rule]: severity } });
  expect(loosenings(setTo(was), setTo(now))).toHaveLength(loosens ? 1 : 0);
});

test('a change to a policy is put into words', async () => {
  const waiver = (expires) => `waivers: [{ rule: guard-gap, guard: env-files, reason: r, expires: ${expires} }]`;
  const before = await policyOf({
    own: `${STRICT}${waiver('2027-01-01')}\nprojects: web\nscenarios: [{ read: a.pem, expect: blocked }]`,
  });
  expect(loosenings(before, await policyOf({ own: waiver('2028-01-01') }))).toEqual([
    'The policy applies only while the repository uses Claude Code.',
    'A prompt counts as stopping a call.',
    'Guards need not block input that they cannot read.',
    'The guard `infra` goes from required to off.',
    'The guard `env-files` goes from strict to required.',
    'The rule `slow-hook` goes from error to its own severity.',
    'One hook may take 3000 ms, up from 1000 ms.',
    "A call's hooks may take any time, up from 2000 ms.",
    'The rule `guard-gap` is waived for `env-files` until 2028-01-01.',
    '`Read a.pem` no longer has to be blocked.',
    '`web` is no longer named as a project.',
  ]);
  expect(loosenings(await policyOf({ own: waiver('2028-01-01') }), before)).toEqual([]);
});
