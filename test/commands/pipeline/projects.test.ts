import { expect, test } from 'vitest';
import { readConfiguration } from '../../../src/agents/claude/settings/configuration.ts';
import { targetIn } from '../../../src/commands/pipeline/nested.ts';
import { projectsToAudit } from '../../../src/commands/pipeline/projects.ts';
import { DEFAULT_POLICY } from '../../../src/policy/defaults.ts';
import { loosenings } from '../../../src/policy/loosening.ts';
import { resolvePolicy } from '../../../src/policy/resolve.ts';
import { audit, auditTarget, targetOf } from '../../support/audit.ts';
import { memoryProject } from '../../support/memory-project.ts';
import { policyOf } from '../org/support.ts';
import { hooked, NO_GUARDS, problems, SETTINGS, under } from './support.ts';

const PLUGIN = { '.claude-plugin/plugin.json': '{"name":"p"}', 'hooks/hooks.json': hooked('true') };
const SKILL_WITH_HOOK = '---\nhooks:\n  Stop:\n    - hooks: [{ type: command, command: "true" }]\n---\n';

/** A project that need not hold the guards is in brackets. */
const found = (files, policy = {}, base?) =>
  projectsToAudit(memoryProject(files), { ...DEFAULT_POLICY, ...policy }, base && memoryProject(base)).map(
    ({ folder = '.', needsGuards }) => (needsGuards ? folder : `(${folder})`),
  );

test.for([
  ['settings at two depths', { [SETTINGS]: '{}', [`a/b/${SETTINGS}`]: '{}' }, ['.', 'a/b']],
  ['nested settings alone', { 'a/.claude/settings.local.json': '{}' }, ['a']],
  ["a link to the root's folder", { [SETTINGS]: '{}', 'a/.claude': { link: '../.claude' } }, ['.', 'a']],
  ['a link that leads nowhere', { [`a/${SETTINGS}`]: { link: '/etc/claude.json' } }, ['a']],
  ['a nested CLAUDE.md and commands', { 'a/CLAUDE.md': '', 'a/.claude/commands/x.md': 'Go' }, []],
  ['a nested skill with a hook', { 'a/.claude/skills/x/SKILL.md': SKILL_WITH_HOOK }, ['(a)']],
  ["a skill's template", { [`.claude/skills/x/new/${SETTINGS}`]: '{}' }, ['.', '(.claude/skills/x/new)']],
  ['dependencies', { [`node_modules/a/${SETTINGS}`]: '{}', ...under('vendor/b', PLUGIN) }, []],
  ['a plugin', PLUGIN, ['(.)']],
  ['a plugin with no hooks', { '.claude-plugin/plugin.json': '{"name":"p"}' }, []],
  ['a plugin in a nested project', under('a', { [SETTINGS]: '{}', ...under('p', PLUGIN) }), ['a']],
  [
    "a plugin in a nested project that only the root's catalog names",
    {
      '.claude-plugin/marketplace.json': '{"plugins":[{"source":"./a"}]}',
      [`a/${SETTINGS}`]: '{}',
      'a/hooks/hooks.json': hooked('true'),
    },
    ['(.)', 'a'],
  ],
  ['a folder with a line break in its name', { [`a\nb/${SETTINGS}`]: '{}' }, ['a\nb']],
])('the projects of %s', ([, files, expected]) => {
  expect(found(files)).toEqual(expected);
});

test('a project of the base stays one for as long as its folder does', () => {
  const base = { [SETTINGS]: '{}', [`a/${SETTINGS}`]: '{}', [`b/${SETTINGS}`]: '{}' };
  expect(found({ 'a/main.js': '' }, {}, base)).toEqual(['.', 'a']);
});

test('`exclude` reaches neither the root nor a named project', () => {
  const files = { [SETTINGS]: '{}', [`a/${SETTINGS}`]: '{}', [`b/${SETTINGS}`]: '{}', 'c/main.js': '' };
  expect(found(files, { exclude: ['*'], projects: ['b', 'c'] })).toEqual(['.', 'b', 'c']);
});

test('too many projects are refused, until the policy excludes them', () => {
  const files = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`fixtures/${index}/${SETTINGS}`, '{}']));
  expect(() => found(files)).toThrow('101 nested projects, over the limit of 100');
  expect(found(files, { exclude: ['fixtures'] })).toEqual([]);
});

test('the report names what the policy excludes', async () => {
  const files = {
    [`test/fixtures/a/${SETTINGS}`]: '{',
    [`test/fixtures/b/${SETTINGS}`]: '{',
    ...under('templates/p', PLUGIN),
  };
  expect(await audit(files, { exclude: ['*/fixtures', 'templates', 'unused'] })).toMatchObject({
    status: 'not-applicable',
    reason: expect.stringContaining('excludes'),
    nestedProjects: ['templates', 'test/fixtures'].map((path) => ({ path, audited: false, reason: 'excluded' })),
  });
});

test('each plugin is audited once, and an excluded one still counts where it is loaded', async () => {
  const files = {
    ...under('own', PLUGIN),
    ...under('samples/p', PLUGIN),
    ...under('.claude/skills/p', PLUGIN),
    ...under('a', { [SETTINGS]: '{}', ...under('p', PLUGIN) }),
  };
  const root = await targetOf(files, { exclude: ['samples', '.claude'] });
  const pluginsIn = async (folder?) =>
    readConfiguration((await targetIn(folder, root)).project).hooks.map(({ pluginRoot }) => pluginRoot);
  expect([await pluginsIn(), await pluginsIn('a')]).toEqual([['.claude/skills/p', 'own'], ['p']]);
});

test("a guard of one of the root's folders is not asked of a project that lacks it", async () => {
  const files = { [SETTINGS]: '{"permissions":{"deny":["Edit(db/**)"]}}', 'db/1.sql': '', 'api/db/1.sql': '' };
  const target = await targetOf({ ...files, [`web/${SETTINGS}`]: '{}', [`api/${SETTINGS}`]: '{}' });
  const organisation = await policyOf(`${NO_GUARDS}  schema: { stop: [{ write: db/1.sql }] }`);
  const policy = await resolvePolicy(organisation, { name: 'shop', files: target.project });
  expect(problems(await auditTarget({ ...target, policy }))).toEqual([`guard-missing api/${SETTINGS}`]);
});

test('a problem in a file that several projects load is reported once', async () => {
  const files = { '.claude/settings.local.json': '{', [`a/${SETTINGS}`]: '{}', [`b/${SETTINGS}`]: '{}' };
  expect(problems(await audit(files, { guards: {} }))).toEqual(['settings-unreadable .claude/settings.local.json']);
});

test('a repository can exclude folders only where the organisation lets it', async () => {
  const files = memoryProject({ '.github/hookproof.yml': 'exclude: [./app/]' });
  const under = async (text) => resolvePolicy(await policyOf(text), { name: 'shop', files });
  expect(await under('')).toMatchObject({
    exclude: [],
    notices: [{ message: expect.stringContaining('`exclude` is ignored') }],
  });
  const allowed = await under('repositories-may-loosen: [exclude]');
  expect(loosenings(DEFAULT_POLICY, allowed, [])).toEqual(['Projects and plugins in `app` are not audited.']);
});
