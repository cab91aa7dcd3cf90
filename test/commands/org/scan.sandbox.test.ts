import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { auditFolders } from '../../../src/commands/audit/folders.ts';
import { NO_ORGANISATION } from '../../../src/commands/load-policy.ts';
import { enableDebug } from '../../../src/core/debug.ts';
import { basicCredentials } from '../../../src/io/github/fetch.ts';
import { PROJECT_LIMITS } from '../../../src/io/project/limits.ts';
import { NoSandboxError } from '../../../src/io/sandbox/types.ts';
import { reportSchema } from '../../../src/report/model/schema.ts';
import { replies } from '../../support/fake-github/index.ts';
import { serveApp } from '../../support/fake-github/organisation.ts';
import { git, scratchFolder } from '../../support/repository.ts';
import {
  entry,
  GUARDED,
  GUARDING_SETTINGS,
  HOOKED,
  hookSettings,
  organisationOf,
  PLAIN,
  policyOf,
  sandbox,
  statuses,
  UNGUARDED,
  untimed,
} from './support.ts';

test('gives every repository a status', async () => {
  const { scan } = await organisationOf({ plain: PLAIN, open: UNGUARDED, ruled: GUARDED, hooked: HOOKED });
  const report = await scan();
  expect(statuses(report)).toEqual({ plain: 'not-applicable', open: 'fail', ruled: 'pass', hooked: 'pass' });
  expect(entry(report, 'hooked').stats.runs).toBeGreaterThan(0);
  expect(reportSchema.parse(report)).toMatchObject({ status: 'fail', scope: { owner: 'acme', listed: 4 } });
});

test('downloads no source file of a repository without hooks', async () => {
  const { scan, fake, folders } = await organisationOf({ ruled: GUARDED });
  await scan();
  const fetches = fake.requests.map(({ body }) => String(body)).filter((body) => body.includes('want '));
  expect(fetches.map((body) => body.includes('filter blob:none'))).toEqual([true, true]);
  expect(fetches[1]).not.toContain(git(folders.ruled, 'rev-parse', 'HEAD:src/main.js'));
});

test('logs its git commands and requests, with no token, name or commit', async () => {
  const { scan, fake, folders } = await organisationOf({ skunkworks: UNGUARDED });
  const lines = [];
  enableDebug((line) => lines.push(line));
  await scan({ issues: true });
  const log = lines.filter((line) => /^(git|GitHub) /.test(line)).join('\n');
  expect(log).toMatch(/^GitHub POST \/graphql: 200.*^git fetch .*--depth=1.*: exit 0/ms);
  const commit = git(folders.skunkworks, 'rev-parse', 'HEAD');
  for (const secret of ['skunkworks', commit, fake.token, basicCredentials(fake.token)]) {
    expect(log).not.toContain(secret);
  }
});

describe('a repository gets the result that its own checkout does', () => {
  const own = (text) => ({ '.github/hookproof.yml': `version: 1\n${text}` });
  const REPOSITORIES = {
    'tightens-itself': { '.claude/settings.json': '{}', ...own('guards: { cloud: required }') },
    'opts-in': own('applies-to: all'),
    'bad-policy': { ...GUARDED, ...own('gaurds: {}') },
    'misnamed-policy': { '.github/hookproof.yaml': 'version: 1' },
    'linked-policy': { '.github': { link: 'meta' }, 'meta/hookproof.yml': 'version: 1\napplies-to: all' },
    'linked-folder': { '.claude': { link: 'config/claude' }, 'config/claude/settings.json': GUARDING_SETTINGS },
    'linked-file': { '.claude/settings.json': { link: '../team.json' }, 'team.json': GUARDING_SETTINGS },
    'link-out': { '.claude/settings.json': { link: '/etc/passwd' } },
    'export-ignored': { ...GUARDED, '.gitattributes': '.claude export-ignore\n', '.gitignore': '.claude\n' },
    'nested-unnamed': { ...GUARDED, 'web/.claude/settings.json': '{}' },
    'nested-named': { 'web/.claude/settings.json': hookSettings('./gone.sh'), ...own('projects: [web]') },
    'plugin-hooks': {
      ...GUARDED,
      '.claude-plugin/plugin.json': '{"name":"p"}',
      'hooks/hooks.json': '{"hooks":{"SessionStart":[{"hooks":[{"type":"command","command":"true"}]}]}}',
    },
    'hooks-folder': { ...HOOKED, '.claude/hooks/README.md': '' },
    plain: PLAIN,
  };

  async function compare(repositories, organisation) {
    const { scan, folders } = await organisationOf(repositories);
    for (const [name, folder] of Object.entries(folders))
      git(folder, 'remote', 'add', 'origin', `git@host.invalid:acme/${name}`);
    const scanned = await scan({ organisation });
    const local = await auditFolders(Object.values(folders), { organisation, sandbox });
    const withoutIds = scanned.repositories.map(({ id: _, ...repository }) => repository);
    expect(untimed(withoutIds, 'url', 'visibility', 'commit')).toEqual(untimed(local.repositories, 'commit'));
    return statuses(scanned);
  }

  test('with its own policy, links, nested projects and attributes', async () => {
    expect(await compare(REPOSITORIES, NO_ORGANISATION)).toMatchObject({
      'opts-in': 'fail',
      'bad-policy': 'error',
      'misnamed-policy': 'error',
      'linked-policy': 'fail',
      'linked-folder': 'pass',
      'linked-file': 'pass',
      'link-out': 'fail',
      'export-ignored': 'pass',
    });
  });

  test('when the policy applies to all', async () => {
    expect(await compare({ plain: PLAIN }, await policyOf('applies-to: all'))).toEqual({ plain: 'fail' });
  });

  test('when the policy names a nested project', async () => {
    await compare({ nested: { 'web/.claude/settings.json': '{}' } }, await policyOf('projects: [web]'));
  });

  test("with a baseline's hooks", async () => {
    const policy = await policyOf('applies-to: all\nbaseline: { settings: managed.json }', {
      'managed.json': hookSettings('true'),
    });
    expect(await compare({ plain: PLAIN, open: UNGUARDED }, policy)).toEqual({ plain: 'pass', open: 'pass' });
  });

  test('with an override by topic', async () => {
    const { scan, create } = await organisationOf({ other: PLAIN });
    create('payments', PLAIN, { topics: ['pci'] });
    const organisation = await policyOf('overrides:\n  - { topics: [pci], applies-to: all }');
    expect(statuses(await scan({ organisation }))).toEqual({ other: 'not-applicable', payments: 'fail' });
  });
});

test('filters by name, topic, visibility, archive and fork', async () => {
  const { scan, create } = await organisationOf({ api: PLAIN, 'api-docs': PLAIN });
  create('site', PLAIN, { visibility: 'PUBLIC', topics: ['web'] });
  create('old', PLAIN, { isArchived: true });
  create('copy', PLAIN, { isFork: true });
  const chosen = async (filters) => Object.keys(statuses(await scan({ filters })));

  expect(await chosen({})).toEqual(['api', 'api-docs', 'copy', 'site']);
  expect(await chosen({ include: ['API*'], exclude: ['acme/*-docs'] })).toEqual(['api']);
  expect(await chosen({ topics: ['Web'] })).toEqual(['site']);
  expect(await chosen({ visibility: ['private'], archived: true, forks: false })).toEqual(['api', 'api-docs', 'old']);
  expect((await scan()).scope).toMatchObject({ listed: 5, filteredOut: 1 });
});

describe('one repository never stops the scan', () => {
  /** Commits a tree that git's own commands would refuse to make. */
  function forge(build) {
    const folder = scratchFolder();
    git(folder, 'init', '-q');
    const store = (type, input) =>
      execFileSync('git', ['hash-object', '-w', '--literally', '--stdin', '-t', type], { cwd: folder, input })
        .toString()
        .trim();
    const tree = (entries) =>
      store(
        'tree',
        Buffer.concat(
          entries.flatMap(([mode, name, id]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(id, 'hex')]),
        ),
      );
    const blob = (text) => store('blob', text);
    git(folder, 'update-ref', 'HEAD', git(folder, 'commit-tree', '-m', 'Forged', build({ tree, blob })));
    return folder;
  }

  test('when it is empty, unreadable or cut off', async () => {
    const { scan, add, fake } = await organisationOf({ good: GUARDED, gone: GUARDED, flaky: GUARDED, busy: GUARDED });
    const empty = scratchFolder();
    git(empty, 'init', '-q');
    add('empty', empty);
    fake.repositories.delete('acme/gone');
    fake.fail({ on: ({ params }) => params.repo === 'flaky', reply: replies.serverError() });
    fake.fail({ on: ({ params }) => params.repo === 'busy', reply: replies.secondaryLimit(1, 429) });

    const report = await scan();
    expect(statuses(report)).toEqual({
      good: 'pass',
      gone: 'error',
      flaky: 'pass',
      busy: 'pass',
      empty: 'not-applicable',
    });
    expect(entry(report, 'gone')).toMatchObject({
      visibility: 'private',
      reason: expect.stringContaining('not found'),
    });
    expect(report.status).toBe('error');
  });

  test('when its trees repeat without end, or its paths lead out', async () => {
    const { scan, add } = await organisationOf({ good: GUARDED });
    const outside = scratchFolder();
    const hooksFolder = { object: () => ({ __typename: 'Tree' }) };
    const bomb = forge(({ tree, blob }) => {
      let level = tree([['100644', 'f'.repeat(200), blob('x')]]);
      for (let depth = 0; depth < 12; depth++)
        level = tree([...'0123456789'].map((name) => ['40000', name.repeat(200), level]));
      return tree([
        ['100644', 'CLAUDE.md', blob('')],
        ['40000', 'bomb', level],
      ]);
    });
    const climber = forge(({ tree, blob }) => {
      const payload = tree([['100644', 'planted', blob('x')]]);
      return tree([
        ['100644', 'CLAUDE.md', blob('')],
        ['120000', 'out', blob(outside)],
        ['40000', 'out', payload],
      ]);
    });
    add('bomb', bomb);
    add('bomb-with-hooks', bomb, hooksFolder);
    add('escape', climber, hooksFolder);

    const report = await scan();
    expect(statuses(report)).toEqual({ good: 'pass', bomb: 'error', 'bomb-with-hooks': 'error', escape: 'error' });
    expect(entry(report, 'bomb').reason).toMatch(/limit|more than/);
    expect(entry(report, 'escape').reason).toMatch(/^Cannot write out commit \w+: EEXIST/);
    expect(existsSync(`${outside}/planted`)).toBe(false);
  });

  test('when it is huge, which matters only if it has hooks', async () => {
    const bulk = { 'data.bin': 'x'.repeat(2 ** 21) };
    const { scan } = await organisationOf({ hooked: { ...HOOKED, ...bulk }, ruled: { ...GUARDED, ...bulk } });
    const limit = vi.spyOn(PROJECT_LIMITS, 'copiedBytes', 'get').mockReturnValue(2 ** 20);
    const report = await scan().finally(() => limit.mockRestore());
    expect(statuses(report)).toEqual({ hooked: 'error', ruled: 'pass' });
    expect(entry(report, 'hooked').reason).toContain('over the limit');
  });

  test('but a machine with no sandbox does', async () => {
    const { scan } = await organisationOf({ hooked: HOOKED, ruled: GUARDED });
    const fail = () => Promise.reject(new NoSandboxError('No sandbox works.'));
    const broken = { capacity: 1, identify: fail, open: () => ({ run: fail, close: async () => {} }) };
    await expect(scan({ sandbox: broken })).rejects.toThrow('No sandbox works.');
  });
});

test('a partial listing is an error, and what was listed is still audited', async () => {
  const { scan, add, folders, fake } = await organisationOf({ ruled: GUARDED, plain: PLAIN });
  for (let index = 0; index < 60; index++) add(`r${index}`, folders.plain);
  fake.fail({ on: ({ body }) => body?.variables?.after, reply: replies.forbidden });
  const report = await scan();
  expect(report).toMatchObject({ status: 'error', errors: [expect.stringContaining('50 of 62')] });
  expect(entry(report, 'ruled').status).toBe('pass');
});

describe('a GitHub App', () => {
  test('signs in to Enterprise Server with the least permissions, and renews its token for git too', async () => {
    const { scan, fake, access } = await organisationOf({ ruled: GUARDED }, { enterprise: true });
    const app = serveApp(fake);
    const masked = [];
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    // An hour passes between the listing and the fetch.
    const onProgress = () => vi.setSystemTime(Date.now() + 3_600_000);
    const connection = access({ app, githubUrl: fake.serverUrl, onToken: (token) => masked.push(token) });
    const report = await scan({ onProgress }, connection).finally(vi.useRealTimers);

    expect(statuses(report)).toEqual({ ruled: 'pass' });
    expect(masked).toEqual(['ghs_installation0', 'ghs_installation1']);
    expect(fake.requests.findLast(({ route }) => route === 'GIT').token).toBe('ghs_installation1');
    expect(fake.requests[1].body).toEqual({ permissions: { contents: 'read', metadata: 'read' } });
  });

  test("finds a user's installation, with a key kept on one line, and asks once for many callers", async () => {
    const { fake, access } = await organisationOf();
    const { id, privateKey } = serveApp(fake, { isUser: true });
    const { token } = access({ app: { id, privateKey: privateKey.replaceAll('\n', '\\n') } });
    expect(await Promise.all([token(), token()])).toEqual(['ghs_installation0', 'ghs_installation0']);
  });

  test('says what is wrong with its credentials', async () => {
    const { fake, access } = await organisationOf();
    const app = serveApp(fake, { on: 'other' });
    await expect(access({ app }).token()).rejects.toThrow('not installed on acme');
    expect(() => access({ app: { id: app.id } })).toThrow('needs its private key');
    expect(() => access({ app: { ...app, privateKey: 'nonsense' } })).toThrow('not valid');
  });
});
