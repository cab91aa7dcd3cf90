// How a report speaks of real hooks.
import { expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { tryAndExplain } from '../../src/commands/try/try.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';

const LINUX = { platforms: ['linux'] };
const registering = (event, commands, above = {}) => ({
  '.claude/settings.json': JSON.stringify(
    { ...above, hooks: { [event]: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] } },
    null,
    2,
  ),
});
const INLINE = ['one', 'two'].map((word) => `input=$(cat); test -n "$input" || true; echo ${word} >/dev/null`);

test('hooks share a name only if they run the same command', async () => {
  const commands = [...INLINE, 'true', 'sh a/run.sh', 'sh b/run.sh', 'sh a/only.sh', 'sh a/only.sh'];
  const scripts = { 'a/run.sh': '', 'b/run.sh': '', 'a/only.sh': '' };
  const { hooks } = await audit({ ...registering('SessionEnd', commands), ...scripts }, LINUX);
  expect(hooks.map(({ name }) => name)).toEqual([
    'inline SessionEnd, line 8',
    'inline SessionEnd, line 12',
    'true',
    'a/run.sh',
    'b/run.sh',
    'only.sh',
    'only.sh',
  ]);
});

test("an inline hook's findings name its line, and keep their fingerprints when it moves", async () => {
  const commands = ['input=$(cat); test -n "$input" || true; no-such-program-here'];
  const findingOf = async (above) =>
    (await audit(registering('SessionEnd', commands, above), LINUX)).findings.find(({ hook }) => hook);
  const [before, after] = [await findingOf({}), await findingOf({ model: 'opus' })];
  expect(before.message).toMatch(/^`inline SessionEnd, line 8`/);
  expect(after.message).toMatch(/^`inline SessionEnd, line 9`/);
  expect(after.fingerprint).toBe(before.fingerprint);
});

test('`try` tells inline hooks apart too', async () => {
  const [{ runs }] = await tryAndExplain(await targetOf(registering('PreToolUse', INLINE)), [{ call: bash('ls') }]);
  expect(runs.map(({ name }) => name)).toEqual(['inline PreToolUse, line 8', 'inline PreToolUse, line 12']);
});

test('"no hook runs" is said of a call that no matcher takes, and not of one that a hook lets through', async () => {
  const { findings } = await audit(withHook({ command: 'true', matcher: 'Bash' }), LINUX);
  const messages = Object.fromEntries(findings.map(({ guard, message }) => [guard, message]));
  expect(messages['env-files']).toMatch(/as in `Read .env`. No hook runs for this call.$/);
  expect(messages['destructive-commands']).not.toContain('No hook runs');
});

test('a hook that cannot start is blamed only for a guard whose calls it would see', async () => {
  const { findings } = await audit(withHook({ command: '{absent.sh}', matcher: 'Bash' }), LINUX);
  const repairs = Object.fromEntries(findings.map(({ guard, repair }) => [guard, repair]));
  expect(repairs['destructive-commands']).toMatch(/^Fix `cannot-start`, which may be why/);
  expect(repairs['env-files']).toMatch(/^Run `hookproof init`/);
});
