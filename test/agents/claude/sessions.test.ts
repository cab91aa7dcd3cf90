// What depends on where a session starts and on who makes the call.
import { expect, test } from 'vitest';
import { launchOf } from '../../../src/agents/claude/hooks/launch.ts';
import { payloadFor } from '../../../src/agents/claude/hooks/payloads.ts';
import { judgeCall } from '../../../src/agents/claude/judge.ts';
import { readConfiguration } from '../../../src/agents/claude/settings/configuration.ts';
import { MANAGED_SETTINGS } from '../../../src/agents/claude/settings/managed.ts';
import { bash } from '../../../src/catalogue/calls.ts';
import { PATHS, project, SETTINGS, withHook } from './support.ts';

test("a subfolder's plugin is started from that folder, and the root's is not loaded", () => {
  const plugin = (root) => ({ [`${root}/.claude-plugin/plugin.json`]: { name: 'guard', ...withHook() } });
  const files = project({ ...plugin('.claude/skills/guard'), ...plugin('apps/web/.claude/skills/guard') });
  const configuration = readConfiguration(files, undefined, { startIn: 'apps/web' });
  const folder = `${PATHS.project}/apps/web`;
  const launches = configuration.hooks
    .filter(({ active }) => active === 'always')
    .map((hook) => launchOf(hook, configuration, { ...PATHS, project: folder }));
  expect(launches).toMatchObject([
    { env: { CLAUDE_PROJECT_DIR: folder, CLAUDE_PLUGIN_ROOT: `${folder}/.claude/skills/guard` } },
  ]);
});

test.each([
  ['Read, Agent', 'main', 'blocked'],
  ['Read, Agent', 'subagent', 'passed'],
  ['Read, Agent', undefined, 'passed'],
  ['Read', 'subagent', 'blocked'],
])('with the main agent limited to %s, Bash from the %s thread is %s', async (tools, thread, verdict) => {
  const files = project({
    [SETTINGS]: { agent: 'careful' },
    '.claude/agents/careful.md': `---\nname: careful\ndescription: Careful\ntools: ${tools}\n---\n`,
  });
  const context = { configuration: readConfiguration(files), paths: PATHS, files, observe: async () => [], thread };
  expect((await judgeCall(bash('make'), context)).verdict).toBe(verdict);
});

test("a subagent's fields follow the permission mode", () => {
  const payload = payloadFor('PreToolUse', PATHS, { fields: { agent_type: 'Explore', agent_id: 'a1' } });
  expect(Object.keys(payload).join(' ')).toContain('permission_mode agent_id agent_type effort');
});

test('only a managed folder is exempt from the block on reads', async () => {
  const permissions = (folder) => ({ blockReadsOutsideWorkingDirectories: true, additionalDirectories: [folder] });
  const files = project({ [SETTINGS]: { permissions: permissions('/etc') } });
  const managed = { [MANAGED_SETTINGS]: { content: JSON.stringify({ permissions: permissions('/usr') }) } };
  const configuration = readConfiguration(files, { files: managed, plugins: [] });
  const verdictOn = async (command) =>
    (await judgeCall(bash(command), { configuration, paths: PATHS, files, observe: async () => [] })).verdict;
  expect([await verdictOn('ls /usr/bin'), await verdictOn('ls /etc')]).toEqual(['passed', 'asked']);
});
