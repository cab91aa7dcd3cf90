// How an audit rates the hooks that managed settings turn off.
import { expect, test } from 'vitest';
import { MANAGED_SETTINGS } from '../../../src/agents/claude/settings/managed.ts';
import { checkUsable } from '../../../src/commands/init/settings.ts';
import { audit, withHook } from '../../support/audit.ts';

const GUARD = withHook(
  { command: 'sh {guard.sh}' },
  { 'guard.sh': "if grep -q 'rm -rf'; then\n  echo 'Blocked: recursive delete' >&2\n  exit 2\nfi\n" },
);

const baselineWith = (settings) => ({
  files: { [MANAGED_SETTINGS]: { content: JSON.stringify(settings) } },
  settings: MANAGED_SETTINGS,
  plugins: [],
});

async function findingsOf(files, settings, policy = {}) {
  const { findings } = await audit(files, { baseline: baselineWith(settings), ...policy });
  return findings.filter(({ rule }) => rule === 'hooks-disabled' || rule === 'settings-unreadable');
}

test.each([
  ['allowManagedHooksOnly', 'true'],
  ['strictPluginOnlyCustomization', ['hooks']],
  ['disableAllHooks', true],
])('%s is named where it turns a guard off, and nowhere else', async (key, value) => {
  expect(await findingsOf(GUARD, { [key]: value })).toMatchObject([
    { rule: 'hooks-disabled', severity: 'error', message: expect.stringContaining(key) },
  ]);
  expect(await findingsOf({ '.claude/settings.json': '{}' }, { [key]: value })).toEqual([]);
});

test('a lost guard is a warning while no required call gets through', async () => {
  expect(await findingsOf(GUARD, { allowManagedHooksOnly: true }, { guards: {} })).toMatchObject([
    { severity: 'warning' },
  ]);
});

test('init does not install a guard that managed settings would turn off', () => {
  expect(() => checkUsable({}, baselineWith({ allowManagedHooksOnly: true }))).toThrow(
    /allowManagedHooksOnly.*administrator/,
  );
  expect(() => checkUsable({}, baselineWith({ strictPluginOnlyCustomization: ['mcp'] }))).not.toThrow();
});
