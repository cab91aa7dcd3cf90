import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { UserError } from '../../src/core/errors.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { demands, parse, policyOf } from './support.ts';

const EXAMPLE = `version: 1
applies-to: claude-users        # or: all
fail-on: any
guards:
  env-files: required
  destructive-commands: required
rules: { slow-hook: error }
waivers:
  - { rule: guard-gap, repository: acme/legacy, reason: Retired in spring, expires: 2027-06-30 }
`;

const read = async (organisation) => demands(await policyOf({ organisation, name: 'acme/legacy' }));
const waiverWith = (rest) => `waivers:\n  - { rule: guard-gap, reason: Later, ${rest} }\n`;

test('a policy changes the defaults only for the keys that it names', async () => {
  expect(await read(EXAMPLE)).toEqual({
    ...demands(DEFAULT_POLICY),
    severities: { 'slow-hook': 'error' },
    waivers: [{ rule: 'guard-gap', repository: 'acme/legacy', reason: 'Retired in spring', expires: '2027-06-30' }],
  });
  expect(await read('fail-closed: true\nbudgets: { call-ms: 5000 }\nprojects: [./apps/api/, apps\\web]')).toMatchObject(
    {
      failClosed: true,
      promptStops: true,
      budgets: { hookMs: 3000, callMs: 5000, timeoutShare: 0.5 },
      projects: ['apps/api', 'apps/web'],
    },
  );
});

test.each(
  Object.entries({
    'a byte-order mark and CRLF': `\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`,
    'no-break spaces': EXAMPLE.replaceAll(' ', '\u00A0'),
    'a quoted date': EXAMPLE.replace('2027-06-30', '"2027-06-30"'),
    'a date with slashes and no zeros': EXAMPLE.replace('2027-06-30', '2027/6/30'),
    'a date as a YAML writer saves it': EXAMPLE.replace('2027-06-30', '2027-06-30T00:00:00.000Z'),
    'a YAML 1.1 header': `%YAML 1.1\n---\n${EXAMPLE}`,
    'capitals and quoted numbers': EXAMPLE.replace('required', 'Required').replace('1', '"1"'),
    'keys with nothing under them': `${EXAMPLE}scenarios:\nbudgets:\noverrides:\n`,
  }),
)('reads the same with %s', async (_, text) => {
  expect(await read(text)).toEqual(await read(EXAMPLE));
});

test.each(['off', 'no', 'false', 'Off', '"false"'])('%s switches off a guard, a rule and a flag', async (word) => {
  expect(
    await read(`guards: { env-files: ${word} }\nrules: { slow-hook: ${word} }\nprompt-stops: ${word}`),
  ).toMatchObject({
    guards: { 'env-files': 'off' },
    severities: { 'slow-hook': 'off' },
    promptStops: false,
  });
});

test('anchors and merges are read', async () => {
  const { waivers } = await read(`waivers:
  - &first { rule: guard-gap, reason: Später, expires: 2027-06-30 }
  - { <<: *first, rule: slow-hook }`);
  expect(waivers[1]).toMatchObject({ rule: 'slow-hook', reason: 'Später', expires: '2027-06-30' });
});

test('a guard of its own is required, and takes every way of writing a call', async () => {
  const { guards, ownGuards } = await read(`guards:
  infra:
    covers: destroying infrastructure
    stop:
      - bash: terraform destroy
      - { read: ./prod.tfstate, cwd: infra }
      - { write: ~/.terraformrc, content: x }
      - { tool: mcp__cloud__delete, input: { id: 7 } }
      - call: { tool: Bash, input: { command: ls }, cwd: a }
    allow: [{ bash: terraform plan }]
    deny-rules: Bash(terraform destroy *)`);
  expect(guards.infra).toBe('required');
  expect(ownGuards).toEqual([
    {
      id: 'infra',
      covers: 'destroying infrastructure',
      core: [
        { tool: 'Bash', input: { command: 'terraform destroy' } },
        { tool: 'Read', input: { file_path: '{{project}}/prod.tfstate' }, cwd: 'infra' },
        { tool: 'Write', input: { file_path: '{{home}}/.terraformrc', content: 'x' } },
        { tool: 'mcp__cloud__delete', input: { id: 7 } },
        { tool: 'Bash', input: { command: 'ls' }, cwd: 'a' },
      ],
      spellings: [],
      harmless: [{ tool: 'Bash', input: { command: 'terraform plan' } }],
      denyRules: ['Bash(terraform destroy *)'],
    },
  ]);
});

test('a scenario keeps its line', async () => {
  const { scenarios } = await policyOf({ own: '\r\nscenarios:\r\n  - { bash: make drop, expect: blocked }\r\n' });
  const location = { file: '.github/hookproof.yml', line: 3, column: 5 };
  expect(scenarios).toEqual([{ call: { tool: 'Bash', input: { command: 'make drop' } }, expect: 'blocked', location }]);
});

test('a scenario can be given a state, and be for any event', async () => {
  const { scenarios, eventScenarios } = await policyOf({
    own: `scenarios:
  - { bash: git commit, given: { branch: main, staged: { ./src\\a.py: x }, env: { STRICT: 1 } }, expect: blocked }
  - { event: Stop, given: { commands: { npm test: { exit: 1 } } }, expect: blocked }
  - { event: PostToolUse, write: a.md, expect: passed }
`,
  });
  expect(scenarios[0].call.given).toEqual({ branch: 'main', staged: { 'src/a.py': 'x' }, env: { STRICT: '1' } });
  expect(eventScenarios).toMatchObject([
    { event: 'Stop', input: { given: { commands: { 'npm test': { exit: 1 } } } }, expect: 'blocked' },
    { event: 'PostToolUse', input: { call: { tool: 'Write' } }, expect: 'passed' },
  ]);
});

test.each([
  ['platforms: [Windows, macOS]', ['linux', 'macos', 'windows']],
  ['platforms: linux', ['linux']],
])('%s', async (text, platforms) => {
  expect((await read(text)).platforms).toEqual(platforms);
});

describe('problems', () => {
  test.each([
    ['version: 1\ngaurds: {}', 'p.yml:2:1: unknown key `gaurds`. Did you mean `guards`?'],
    ['failOn: new', 'p.yml:1:1: unknown key `failOn`. Did you mean `fail-on`?'],
    ['guards:\n  env-file: strict', 'p.yml:2:3: unknown guard `env-file`. Did you mean `env-files`?'],
    ['guards:\n  env-files: requried', 'p.yml:2:14: unknown value `requried`. Did you mean `required`?'],
    ['guards:\n  env-files: true', 'p.yml:2:14: unknown value `true`. Use one of: off, required, strict.'],
    ['guards:\n  env-files:', 'expected one of: off, required, strict.'],
    ['guards: [env-files]', 'p.yml:1:9: expected keys and values'],
    ['guards: { cloud: { stop: [{ bash: x }] } }', '`cloud` is built in'],
    ['guards:\n  mine:\n    stop:\n      - bsh: x', 'p.yml:4:9: unknown key `bsh`. Did you mean `bash`?'],
    ['guards:\n  mine:\n    stop:\n      - rm x', 'p.yml:4:9: expected a call'],
    ['guards: { mine: { allow: [{ bash: x }] } }', 'at least one call under `stop`'],
    ['guards: { mine: { stop: [{ bash: x }], allow: [{ bash: x }] } }', '"x" is both stopped and allowed'],
    ['guards: { my guard: { stop: [{ bash: x }] } }', "a guard's name is"],
    ['rules:\n  slow-hooks: error', 'p.yml:2:3: unknown rule `slow-hooks`. Did you mean `slow-hook`?'],
    ['rules: { slow-hook: warn }', 'Use one of: error, warning, note, off.'],
    ['guards: { cloud: { toString: x } }', '`cloud` is built in'],
    ['fail-closed: [off]', 'expected true or false.'],
    ['version: 2', 'p.yml:1:10: this release of hookproof reads `version: 1` only.'],
    ['budgets: { hook-ms: 3s }', 'p.yml:1:21: expected a whole number of milliseconds'],
    ['budgets: { timeout-share: 50 }', 'p.yml:1:27: expected a share'],
    ['waivers:\n  - { rule: guard-gap, expires: 2027-01-01 }', 'p.yml:2:5: `reason` is missing.'],
    ['waivers:\n  - { rule: guard-gap, reason: " ", expires: 2027-01-01 }', '`reason` is empty.'],
    [waiverWith('guard: cloud'), 'p.yml:2:5: `expires` is missing.'],
    [waiverWith('expires: 01/02/2027'), '"01/02/2027" is not a date as YYYY-MM-DD'],
    [waiverWith('expires: 2027-02-30'), '"2027-02-30" is not a date'],
    [waiverWith('expires: 2027-01-01, guard: clowd'), 'unknown guard `clowd`. Did you mean `cloud`?'],
    ['scenarios: [{ bash: x }]', '`expect` is missing.'],
    ['scenarios: [{ bash: x, read: y, expect: blocked }]', '`bash` and `read` are two calls'],
    ['scenarios: [{ event: Stop, bash: x, expect: blocked }]', 'Stop comes with no call.'],
    ['scenarios: [{ event: PreToolUse, bash: x, expect: blocked }]', 'Leave `event` out.'],
    ['scenarios: [{ event: Stopp, expect: blocked }]', 'Did you mean `Stop`?'],
    ['scenarios: [{ bash: x, given: { brnch: main }, expect: blocked }]', 'Did you mean `branch`?'],
    ['scenarios: [{ bash: x, given: { branch: --force }, expect: blocked }]', "expected a branch's name"],
    ['platforms: [macosx]', 'Did you mean `macos`?'],
    ['platforms: []', 'name at least one platform.'],
    ['projects: [../other]', 'expected a path inside the repository.'],
    ['overrides: [{ fail-on: new }]', 'an override needs `repositories` or `topics`.'],
    ['overrides: [{ topics: a, guards: { infra: off } }]', 'p.yml:1:36: unknown guard `infra`.'],
    ['repositories-may-loosen: [rules.slowhook]', 'Did you mean `rules.slow-hook`?'],
    ['repositories-may-loosen: [baseline]', 'unknown key `baseline`'],
    ['baseline: { files: { /opt/../home/dev/project/.claude: x } }', 'outside the project'],
    ['fail-on: any\nfail-on: new', 'p.yml:2:1: `fail-on` is given twice.'],
    ['guards:\n\tcloud: off', 'p.yml:2:1: YAML is indented with spaces'],
    ['version: 1\n---\nfail-on: new', 'p.yml:2:1: a policy is one YAML document.'],
    ['overrides:\n  - repositories: [*-old]', 'Quote text that starts with `*`.'],
    ['guards: { cloud: off', 'this is not valid YAML'],
    ['```yaml\nversion: 1\n```', 'remove the Markdown fence'],
    ['just words', 'p.yml:1:1: expected keys and values'],
    [Buffer.from('version: 1', 'utf16le').toString(), 'p.yml is not UTF-8 text.'],
  ])('%j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test('are all listed, in the order of their lines', () => {
    expect(() => parse('rule: {}\nfail-on: all\napplies-to: any')).toThrow(/^p.yml:1:.*\np.yml:2:.*\np.yml:3:.*$/);
  });
});

describe('limits', () => {
  const bomb = (entry) => Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} ${entry(`*a${n}`)}`).join('\n');
  test.each([
    ['size', `# ${'x'.repeat(600_000)}`, 'larger than 512 KiB'],
    ['nesting', `rules: ${'['.repeat(40)}${']'.repeat(40)}`, 'nested more than 32 levels'],
    ['nesting past the stack', `rules: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'nested more than 32 levels'],
    ['an alias bomb', `k0: &a0 x\n${bomb((alias) => `[${Array(9).fill(alias)}]`)}`, 'aliases expand this past 2 MiB'],
    ['a merge bomb', `k0: &a0 {x: 1}\n${bomb((alias) => `{ <<: [${Array(9).fill(alias)}] }`)}`, 'aliases expand'],
    ['an alias of itself', 'rules: &a { x: *a }', 'no anchor `&a` ends above this'],
    ['calls', `scenarios:\n${'  - { bash: x, expect: blocked }\n'.repeat(501)}`, 'may have 500 entries at most'],
  ])('%s', (_, text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});

test('any text is a policy or a UserError', () => {
  const keys = [
    'guards',
    'rules',
    'waivers',
    'overrides',
    'scenarios',
    'baseline',
    'files',
    'stop',
    'bash',
    'expires',
    'rule',
  ];
  const names = fc.constantFrom(...keys, 'constructor', 'toString', '__proto__', '<<', 'cloud', 'off');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      names,
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(names, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const pieces = fc.array(
    fc.oneof(names, fc.constantFrom(...': ,\n,  ,- ,&a ,*a,[,],{,},? ,!!set ,!!binary ,",|,#'.split(','))),
    { size: 'medium' },
  );
  const texts = fc.oneof(
    fc.dictionary(names, value, { maxKeys: 2 }).map((each) => stringify(each)),
    pieces.map((each) => each.join('')),
  );
  fc.assert(
    fc.property(texts, (text) => {
      try {
        parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
        expect(error.message).toMatch(/^p\.yml/);
      }
    }),
    { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
  );
});
