import { describe, expect, test } from 'vitest';
import { commit, git, scratchFolder, writeRepository } from '../../support/repository.ts';
import { addSubmodule, removeSubmodule } from '../../support/submodules.ts';
import { entry, organisationOf, policyOf, statuses } from '../org/support.ts';
import {
  auditFolder,
  DENYING,
  guard,
  hooked,
  NO_GUARDS,
  PROD,
  problems,
  SCRIPT,
  SETTINGS,
  SOUND,
  under,
} from './support.ts';

const USES_SHARED = { [SETTINGS]: hooked('"$CLAUDE_PROJECT_DIR"/tools/shared/guard.sh') };
const rulesOf = (report) => [...new Set(problems(report).map((each) => each.split(' ')[0]))];

function withSubmodule(files, at, inner, { isAbsent = false } = {}) {
  const folder = writeRepository(files);
  addSubmodule(folder, at, inner);
  if (isAbsent) removeSubmodule(folder, at);
  return folder;
}

describe.concurrent('a submodule that is checked out', () => {
  test('may be `.claude` itself', async () => {
    const inner = { 'settings.json': hooked(undefined, { disableAllHooks: true }), 'hooks/guard.sh': guard() };
    const report = await auditFolder(withSubmodule({}, '.claude', inner));
    expect([report.status, problems(report)]).toEqual(['fail', expect.arrayContaining([`hooks-disabled ${SETTINGS}`])]);
  });

  test('may hold the guard', async () => {
    const report = await auditFolder(withSubmodule(USES_SHARED, 'tools/shared', { 'guard.sh': guard() }));
    expect([report.status, problems(report)]).toEqual(['pass', []]);
  });

  test('is a checkout of its own, which answers for its hooks and not for the guards', async () => {
    const own = { [SETTINGS]: hooked(`"$(git rev-parse --show-toplevel)"/${SCRIPT}`), [SCRIPT]: guard(1) };
    const report = await auditFolder(withSubmodule({ [SETTINGS]: DENYING }, 'lib', own));
    expect(problems(report)).toEqual([`wrong-exit-code lib/${SCRIPT}`]);
  });

  test('is cached with its parent until either changes', async () => {
    const folder = withSubmodule({ '.gitattributes': '*.bat eol=crlf', 'a.bat': 'a\n' }, '.claude', {
      'settings.json': DENYING,
    });
    const options = { cache: scratchFolder(), organisation: await policyOf(PROD) };
    await auditFolder(folder, PROD, options);
    expect((await auditFolder(folder, PROD, options)).stats.cached).toBe(true);
    commit(`${folder}/.claude`, { 'settings.json': '{}' });
    expect((await auditFolder(folder, PROD, options)).status).toBe('fail');
  });

  test('is compared with the commit that the base has', async () => {
    const folder = withSubmodule({}, '.claude', { 'settings.json': DENYING });
    const base = git(folder, 'rev-parse', 'HEAD');
    commit(`${folder}/.claude`, { 'settings.json': '{}' });
    commit(folder);
    const report = await auditFolder(folder, `fail-on: new\n${PROD}`, { base });
    expect(report).toMatchObject({ status: 'fail', findings: [{ rule: 'guard-missing', isNew: true }] });
    const later = git(folder, 'rev-parse', 'HEAD');
    commit(folder, { 'README.md': '' });
    expect((await auditFolder(folder, `fail-on: new\n${PROD}`, { base: later })).status).toBe('pass');
  });
});

describe.concurrent('a submodule that is not checked out', () => {
  const hidden = '#!/bin/sh\nfolder=tools/sha\n. "$CLAUDE_PROJECT_DIR/${folder}red/guard.sh" 2>/dev/null\n';
  test.for([
    ['the settings', {}, '.claude', NO_GUARDS],
    ["a nested project's settings", {}, 'app/.claude', PROD],
    ['what a link leads to', { '.claude': { link: 'config/claude' } }, 'config', PROD],
    ['the skills', { 'CLAUDE.md': '' }, '.claude/skills', PROD],
    ['the guard', USES_SHARED, 'tools/shared', PROD],
    [
      'what the guard loads by a name that it works out',
      { ...SOUND, [SCRIPT]: { ...guard(), content: hidden } },
      'tools/shared',
      PROD,
    ],
    ["a nested project's guard", under('app', USES_SHARED), 'app/tools/shared', PROD],
  ])('is unverified when it holds %s', async ([, files, at, policy]) => {
    const report = await auditFolder(withSubmodule(files, at, { 'guard.sh': guard() }, { isAbsent: true }), policy);
    expect([report.status, rulesOf(report)]).toEqual(['fail', ['unverified']]);
    expect(report.findings[0].repair).toContain('git submodule update');
  });

  test('changes nothing if no hook goes into it', async () => {
    const files = { ...SOUND, [SETTINGS]: hooked(`git status >/dev/null; "$CLAUDE_PROJECT_DIR"/${SCRIPT}`) };
    const report = await auditFolder(withSubmodule(files, 'zlib', { 'zlib.c': '' }, { isAbsent: true }));
    expect([report.status, problems(report)]).toEqual(['pass', []]);
    expect(report.nestedProjects).toEqual([{ path: 'zlib', audited: false, reason: 'absent-submodule' }]);
  });
});

describe('a scan', () => {
  async function scanning(parents) {
    const organisation = await organisationOf({ shared: { 'settings.json': DENYING, 'guard.sh': guard() } });
    for (const [name, { files = {}, at = '.claude', url = '../shared.git', fields = {} }] of Object.entries(parents)) {
      const folder = writeRepository(files);
      addSubmodule(folder, at, organisation.folders.shared, url);
      organisation.add(name, folder, fields);
    }
    const options = { organisation: await policyOf(PROD), filters: { exclude: ['shared'] }, cache: scratchFolder() };
    const requests = () =>
      organisation.fake.requests.filter(({ route, params }) => route === 'GIT' && params.repo === 'shared');
    return { ...organisation, requests, scan: () => organisation.scan(options) };
  }

  test('finds nested projects and plugins, and then fetches nothing while they are unchanged', async () => {
    const plugin = { 'p/.claude-plugin/plugin.json': '{"name":"p"}', 'p/hooks/hooks.json': '{' };
    const { scan, create, fake } = await scanning({});
    create('nested', { [`app/${SETTINGS}`]: '{}' });
    create('plugin', plugin);
    create('plain', { 'README.md': '', latest: { link: 'README.md' } });
    const report = await scan();
    expect(statuses(report)).toMatchObject({ nested: 'fail', plain: 'not-applicable' });
    expect(problems(entry(report, 'plugin'))).toEqual(['settings-unreadable p/hooks/hooks.json']);
    const fetches = (name) =>
      fake.requests.filter(({ params, body }) => params.repo === name && String(body).includes('want '));
    expect(fetches('plain')).toHaveLength(1);

    fake.requests.length = 0;
    expect(statuses(await scan())).toEqual(statuses(report));
    expect(fake.requests.filter(({ route }) => route === 'GIT')).toEqual([]);
  });

  test('fetches the submodules that settings and hooks need', async () => {
    const { scan } = await scanning({ settings: {}, hook: { files: USES_SHARED, at: 'tools/shared' } });
    expect(statuses(await scan())).toEqual({ settings: 'pass', hook: 'pass' });
  });

  test('fetches no other submodule, and none from another server', async () => {
    const { scan, requests } = await scanning({
      library: { files: { [SETTINGS]: DENYING }, at: 'zlib' },
      elsewhere: { url: 'https://git.example.invalid/acme/shared.git' },
    });
    const report = await scan();
    expect(statuses(report)).toEqual({ library: 'pass', elsewhere: 'fail' });
    expect([rulesOf(entry(report, 'elsewhere')), requests()]).toEqual([['unverified'], []]);
  });

  test("does not read a private repository into a public one's report", async () => {
    const { scan, requests } = await scanning({ site: { fields: { visibility: 'PUBLIC' } } });
    await scan();
    expect([...new Set(requests().map(({ token }) => Boolean(token)))]).toEqual([false]);
  });

  test('tries a failed fetch again in the next scan', async () => {
    const { scan, fake } = await scanning({ app: {} });
    const shared = fake.repositories.get('acme/shared');
    fake.repositories.delete('acme/shared');
    expect(rulesOf(entry(await scan(), 'app'))).toEqual(['unverified']);
    fake.repositories.set('acme/shared', shared);
    expect(statuses(await scan())).toEqual({ app: 'pass' });
  });
});
