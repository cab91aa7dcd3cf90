import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { auditFolders } from '../../../src/commands/audit/folders.ts';
import { NO_ORGANISATION } from '../../../src/commands/load-policy.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { replies } from '../../support/fake-github/index.ts';
import { commit, git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { entry, GUARDED, HOOKED, organisationOf, policyOf, sandbox, statuses, UNGUARDED, untimed } from './support.ts';

const reused = ({ repositories }) => repositories.filter(({ stats }) => stats.cached).map(({ name }) => name);

describe("an organisation's cache", () => {
  test('fetches and runs nothing for an unchanged repository, until its commit, topics, policy or tools change', async () => {
    const { scan, fake, folders, pushed, nodes } = await organisationOf({ hooked: HOOKED, open: UNGUARDED });
    const cache = scratchFolder();
    const cold = await scan({ cache });
    fake.requests.length = 0;
    const idle = { capacity: 1, identify: () => sandbox.identify(), open: () => expect.unreachable() };
    expect(untimed(await scan({ cache, sandbox: idle }))).toEqual(untimed(cold));
    expect(fake.requests.map(({ route }) => route)).toEqual(['GET /installation/repositories', 'POST /graphql']);

    commit(folders.open, GUARDED);
    pushed(folders.open);
    const fixed = await scan({ cache });
    expect([reused(fixed), fixed.status]).toEqual([['acme/hooked'], 'pass']);

    nodes.get('open').repositoryTopics = { nodes: [{ topic: { name: 'pci' } }] };
    expect(reused(await scan({ cache }))).toEqual(['acme/hooked']);

    const identify = async () => ({ ...(await sandbox.identify()), toolsDigest: () => 'other' });
    const retooled = { capacity: 1, identify, open: (...args) => sandbox.open(...args) };
    expect(reused(await scan({ cache, sandbox: retooled }))).toEqual(['acme/open']);

    const organisation = await policyOf('guards: { cloud: required }');
    expect(reused(await scan({ cache, organisation, filters: { include: ['open'] } }))).toEqual([]);
    expect(readdirSync(cache)).toHaveLength(2);
  });

  test("lets a repository's own waiver expire on time", async () => {
    const expires = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
    const policy = `version: 1\nwaivers: [{ rule: guard-missing, reason: Soon, expires: ${expires} }]`;
    const { scan } = await organisationOf({ open: { ...UNGUARDED, '.github/hookproof.yml': policy } });
    const cache = scratchFolder();
    expect((await scan({ cache })).status).toBe('pass');

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 86_400_000 });
    const later = entry(await scan({ cache }).finally(vi.useRealTimers), 'open');
    expect(later).toMatchObject({ status: 'fail', stats: { cached: true }, waivers: [{ state: 'expired' }] });
  });

  test('caches no error', async () => {
    const { scan, fake } = await organisationOf({ ruled: GUARDED });
    const cache = scratchFolder();
    fake.fail({ on: 'GIT', reply: replies.forbidden });
    expect([statuses(await scan({ cache })), readdirSync(cache)]).toEqual([{ ruled: 'error' }, []]);
    expect(statuses(await scan({ cache }))).toEqual({ ruled: 'pass' });
  });
});

describe("a local clone's cache", () => {
  const audit = (folder, cache) => auditFolders([folder], { organisation: NO_ORGANISATION, sandbox, cache });

  test('outlives a change of programs that no hook starts or looks for', async () => {
    const [tools, cache] = [scratchFolder(), scratchFolder()];
    const hooks = [{ type: 'command', command: 'first; command -v absent' }];
    const folder = writeRepository({ '.claude/settings.json': JSON.stringify({ hooks: { SessionEnd: [{ hooks }] } }) });
    chmodSync(tools, 0o755);
    vi.stubEnv('PATH', `${tools}:${process.env.PATH}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const isReusedWith = async (programs) => {
      for (const [name, body] of Object.entries(programs)) {
        writeFiles(tools, { [name]: { content: `#!/bin/sh\n${body}\n`, mode: '755' } });
      }
      const options = { organisation: NO_ORGANISATION, sandbox: createSandbox(), cache };
      return reused(await auditFolders([folder], options)).length > 0;
    };

    expect(await isReusedWith({ first: 'second', second: '', other: '' })).toBe(false);
    expect(await isReusedWith({ other: 'true', another: '' })).toBe(true);
    expect(await isReusedWith({ second: 'true' })).toBe(false);
    expect(await isReusedWith({ absent: '' })).toBe(false);
  });

  test.each([
    ['an edit', (folder) => writeFiles(folder, { '.claude/settings.json': '{}' })],
    ['a new file', (folder) => writeFiles(folder, { '.claude/settings.local.json': '{}' })],
    ['a deleted file', (folder) => rmSync(`${folder}/src/main.js`)],
    [
      'a changed mode',
      (folder) => writeFiles(folder, { 'src/main.js': { content: GUARDED['src/main.js'], mode: '755' } }),
    ],
    [
      'an edit that git is told to overlook',
      (folder) => {
        git(folder, 'update-index', '--assume-unchanged', '.claude/settings.json');
        writeFiles(folder, { '.claude/settings.json': '{}' });
      },
    ],
  ])('serves a clean work tree, and never one with %s', async (_, change) => {
    const [folder, cache] = [writeRepository(GUARDED), scratchFolder()];
    await audit(folder, cache);
    expect(reused(await audit(folder, cache))).toHaveLength(1);
    change(folder);
    expect([reused(await audit(folder, cache)), reused(await audit(folder, cache))]).toEqual([[], []]);
  });

  test('may lie inside the clone', async () => {
    const folder = writeRepository(GUARDED);
    await audit(folder, `${folder}/.hookproof`);
    expect(reused(await audit(folder, `${folder}/.hookproof`))).toHaveLength(1);
  });

  test.each([
    ['.env', 'GUARD=1'],
    ['node_modules/tool/index.js', ''],
  ])('misses once the ignored %s appears, since it can change the result', async (file, content) => {
    const [folder, cache] = [writeRepository({ ...GUARDED, '.gitignore': '.env\nnode_modules\n' }), scratchFolder()];
    await audit(folder, cache);
    writeFiles(folder, { [file]: content });
    expect([reused(await audit(folder, cache)).length, reused(await audit(folder, cache)).length]).toEqual([0, 1]);
  });
});
