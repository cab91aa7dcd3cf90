import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJson } from '../../../src/agents/claude/settings/document.ts';
import { readSettings } from '../../../src/agents/claude/settings/settings.ts';
import { SETTINGS_SPEC } from '../../../src/agents/claude/settings/settings-keys.ts';
import { configurationOf, SETTINGS } from './support.ts';

const whys = (settings) =>
  configurationOf(settings).problems.map(({ message }) =>
    message.replace(`Claude Code ignores all of ${SETTINGS}, because `, '').slice(0, -1),
  );

describe('a wrong value is named, with what its key takes', () => {
  test.each([
    [{ worktree: { baseRef: 'main' } }, 'under "worktree", "baseRef" must be "fresh" or "head", and is "main"'],
    [
      { sandbox: { failIfUnavailable: 'true' } },
      'under "sandbox", "failIfUnavailable" must be true or false, and is "true"',
    ],
    [{ tui: 'full' }, '"tui" must be "default" or "fullscreen", and is "full"'],
    [{ fallbackModel: 'sonnet' }, '"fallbackModel" must be an array of strings, and is "sonnet"'],
    [{ skillListingBudgetFraction: 2 }, '"skillListingBudgetFraction" must be a number above 0 and up to 1, and is 2'],
    [{ modelOverrides: { a: 5 } }, 'under "modelOverrides", "a" must be a string, and is 5'],
    [{ sshConfigs: [{ id: 'a', name: 'b' }] }, 'under "sshConfigs[0]", "sshHost" is missing'],
    [{ spinnerVerbs: { verbs: [] } }, 'under "spinnerVerbs", "mode" is missing'],
    [
      { sandbox: { network: { allowLocalPorts: [80, 0] } } },
      'under "sandbox.network", "allowLocalPorts[1]" must be a whole number from 1 to 65535, and is 0',
    ],
    [{ allowedMarketplaces: [{ source: 'github' }] }, 'under "allowedMarketplaces[0]", "repo" is missing'],
    [
      { extraKnownMarketplaces: { team: { source: { source: 'local' } } } },
      expect.stringMatching(
        /^under "extraKnownMarketplaces.team.source", "source" must be "url", "github", .*"local"$/,
      ),
    ],
  ])('%j', (settings, why) => {
    expect(whys(settings)).toEqual([why]);
  });

  test('the fix and the location point at the wrong item', () => {
    expect(configurationOf({ availableModels: ['a', 5, 6] }).problems).toMatchObject([
      { fix: 'Set "availableModels[1]" to a string.', location: { line: 4, column: 5 } },
    ]);
  });

  test('each is reported, up to a limit', () => {
    expect(whys({ model: 5, verbose: 5 })).toHaveLength(2);
    expect(whys({ sshConfigs: Array(5000).fill(5) })).toHaveLength(100);
  });
});

describe('the wording in stored fingerprints stays', () => {
  test.each([
    [{ model: null }, '"model" must be a string, and is null'],
    [{ tui: 5 }, '"tui" must be a string, and is 5'],
    [{ availableModels: [5] }, '"availableModels" must be an array of strings, and is an array'],
    [{ enabledMcpjsonServers: '*' }, '"enabledMcpjsonServers" must be an array of strings, and is "*"'],
    [{ fallbackModel: 5 }, '"fallbackModel" must be a string or an array of strings, and is 5'],
    [{ forceLoginOrgUUID: [5] }, '"forceLoginOrgUUID" must be a string or an array of strings, and is an array'],
    [{ strictKnownMarketplaces: {} }, '"strictKnownMarketplaces" must be an array, and is an object'],
    [{ attribution: '' }, '"attribution" must be an object, or false, and is ""'],
    [{ attribution: { pr: false } }, 'under "attribution", "pr" must be a string, and is false'],
    [
      { enabledPlugins: { a: 'true' } },
      '"enabledPlugins" must be an object such as { "name@marketplace": true }, and is an object',
    ],
    [{ cleanupPeriodDays: 0 }, '"cleanupPeriodDays" must be a whole number above 0, and is 0'],
    [{ feedbackSurveyRate: 5 }, '"feedbackSurveyRate" must be a number from 0 to 1, and is 5'],
    [{ autoUpdatesChannel: 'a' }, '"autoUpdatesChannel" must be "latest", "stable" or "rc", and is "a"'],
    [{ statusLine: { command: 'a' } }, 'under "statusLine", "type" is missing'],
    [{ permissions: { deny: 'a' } }, 'under "permissions", "deny" must be an array, and is "a"'],
    [
      { permissions: { defaultMode: 'a' } },
      'under "permissions", "defaultMode" must be "default", "manual", "acceptEdits", "plan", "auto", "dontAsk" or "bypassPermissions", and is "a"',
    ],
  ])('%j', (settings, why) => {
    expect(whys(settings)).toEqual([why]);
  });
});

test.each([
  { enabledMcpjsonServers: 'github' },
  { theme: 5, worktree: { bgIsolation: 5 } },
  { disableWorkflows: null },
  { allowedMarketplaces: 5, strictKnownMarketplaces: [] },
  { constructor: 5, sandbox: { toString: 5 } },
])('%j does no harm', (settings) => {
  expect(whys(settings)).toEqual([]);
});

test('managed settings keep a wrong value, and everything else', () => {
  const values = { allowManagedHooksOnly: 'true', worktree: { baseRef: 'main' } };
  const file = readSettings(readJson('managed.json', JSON.stringify(values)), { origin: 'baseline', active: 'always' });
  expect(file).toMatchObject({ values, problems: [{ kind: 'entry-skipped' }, { kind: 'entry-skipped' }] });
});

describe('for any key of the table', () => {
  const { properties } = SETTINGS_SPEC;
  const RUNS = { seed: 1, numRuns: 300 };
  const withKey = (valuesFor, specs = Object.entries(properties)) =>
    fc.constantFrom(...specs).chain(([key, spec]) => valuesFor(spec).map((value) => ({ [key]: value })));

  const VALID_BY_TYPE = {
    boolean: () => fc.boolean(),
    number: ({ minimum = 1, maximum = 2 ** 30 }) => fc.integer({ min: minimum, max: maximum }),
    string({ pattern, format, minLength, maxLength }) {
      if (pattern) return fc.stringMatching(new RegExp(pattern));
      return format ? fc.constant('https://example.com/a') : fc.string({ minLength, maxLength });
    },
    array: ({ items, minItems }) =>
      items ? fc.array(valid(items), { minLength: minItems, maxLength: 2 }) : fc.constant([]),
    object({ required = [], properties: members = {}, additionalProperties }) {
      if (additionalProperties) return fc.dictionary(fc.string(), valid(additionalProperties), { maxKeys: 2 });
      const model = Object.entries(members).map(([key, member]) => [key, valid(member)]);
      return fc.record(Object.fromEntries(model), { requiredKeys: required });
    },
  };

  function valid(spec) {
    if (spec.anyOf) return fc.oneof(...spec.anyOf.map(valid));
    if (spec.enum) return fc.constantFrom(...spec.enum);
    return spec.forgiven ? fc.jsonValue({ maxDepth: 2 }) : VALID_BY_TYPE[spec.type](spec);
  }

  test('a valid value is not reported', () => {
    const ownKeys = Object.entries(properties).filter(([, { aliasOf }]) => !aliasOf);
    fc.assert(
      fc.property(withKey(valid, ownKeys), (settings) => {
        expect(whys(settings)).toEqual([]);
      }),
      RUNS,
    );
  });

  test('a value that is reported is named, and takes the deny rules with it', () => {
    const anyValue = () => fc.jsonValue({ maxDepth: 3 });
    fc.assert(
      fc.property(withKey(anyValue), (settings) => {
        const [key] = Object.keys(settings);
        fc.pre(key !== 'permissions');
        const { problems, rules } = configurationOf({ ...settings, permissions: { deny: ['Bash'] } });
        for (const { message } of problems) expect(message).toContain(`"${key}`);
        expect(rules).toHaveLength(problems.length > 0 ? 0 : 1);
      }),
      RUNS,
    );
  });
});
