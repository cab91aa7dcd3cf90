// The scan as users run it: `hookproof org`, and the Action.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { bundled, hookproof } from '../../support/bundle.ts';
import { serveApp } from '../../support/fake-github/organisation.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';
import { envOf, org, readJson, run } from './entry-points.ts';
import { GUARDED, HOOKED, organisationOf, PLAIN, policyFile, statuses, UNGUARDED, untimed } from './support.ts';

const MIXED = { a: HOOKED, b: GUARDED, c: UNGUARDED, d: PLAIN, e: GUARDED, f: UNGUARDED, g: PLAIN, h: UNGUARDED };

describe('hookproof org', () => {
  test('four shards, merged, equal the unsharded report', async () => {
    const { fake } = await organisationOf(MIXED);
    const folder = scratchFolder();
    const parts = [4, 2, 1, 3].map((index) => `${folder}/${index}.json`);
    for (const part of parts) await org(fake, ['--shard', `${part.at(-6)}/4`, '--format', 'json', '--output', part]);

    const whole = await org(fake, ['--format', 'json']);
    const merged = await hookproof(['report', ...parts, '--format', 'json']);
    expect([whole.status, merged.status]).toEqual([1, 1]);
    expect(untimed(JSON.parse(merged.stdout))).toEqual(untimed(JSON.parse(whole.stdout)));

    expect(await hookproof(['report', ...parts.slice(1)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('shard 4'),
    });
    await org(fake, [
      '--shard',
      '4/4',
      '--policy',
      policyFile('fail-on: new'),
      '--format',
      'json',
      '--output',
      parts[0],
    ]);
    expect((await hookproof(['report', ...parts])).stderr).toContain('different policies');
  });

  test.each(['SIGKILL', 'SIGINT'] as const)(
    'a scan ended half-way by %s and run again equals an unbroken one',
    async (signal) => {
      const { fake, fetched } = await organisationOf({ ...MIXED, a: GUARDED });
      const [cache, temporary] = [scratchFolder(), scratchFolder()];
      const unbroken = await org(fake, ['--format', 'json']);

      fake.fail({ on: ({ params }) => params.repo > 'd', reply: { status: 429 }, times: 3 });
      const env = { ...envOf(fake), GITHUB_TOKEN: fake.token, TMPDIR: temporary };
      const child = spawn(process.execPath, [bundled('cli'), 'org', 'acme', '--cache', cache], { env });
      const kept = () => readdirSync(cache).filter((name) => name.endsWith('.result'));
      await vi.waitUntil(() => kept().length >= 2, { timeout: 60_000, interval: 5 });
      child.kill(signal);
      await once(child, 'close');
      const count = kept().length;
      if (signal === 'SIGINT') expect([readdirSync(temporary), readdirSync(cache)]).toEqual([[], kept()]);

      fake.requests.length = 0;
      const resumed = await org(fake, ['--cache', cache, '--format', 'json']);
      expect(untimed(JSON.parse(resumed.stdout))).toEqual(untimed(JSON.parse(unbroken.stdout)));
      expect(fetched()).toHaveLength(8 - count);
    },
  );

  test('takes filters and an App, and rejects what it cannot use', async () => {
    const { fake } = await organisationOf({ b: GUARDED, c: UNGUARDED, d: PLAIN });
    const { id, privateKey } = serveApp(fake);
    const folder = scratchFolder();
    writeFiles(folder, { 'app.pem': privateKey.replaceAll('\n', '\r\n') });
    const args = [
      '--app-id',
      id,
      '--app-key',
      `${folder}/app.pem`,
      '--include',
      'b,c',
      '--include',
      'd',
      '--exclude',
      'c',
    ];
    const { status, stdout } = await org(fake, [...args, '--format', 'json'], { GITHUB_TOKEN: '' });
    expect([status, statuses(JSON.parse(stdout))]).toEqual([0, { b: 'pass', d: 'not-applicable' }]);

    expect(await org(fake, [], { GITHUB_TOKEN: '' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('GITHUB_TOKEN'),
    });
    expect(await org(fake, ['--visibility', 'secret'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('internal'),
    });
    const pasted = await org(fake, ['--app-id', id, `--app-key=${privateKey}`]);
    expect([pasted.status, pasted.stderr.includes(privateKey.slice(40, 80))]).toEqual([2, false]);
  });

  test("prints no private name in a workflow's log that may be public", async () => {
    const { fake } = await organisationOf({ skunkworks: UNGUARDED });
    const { status, stdout, stderr } = await org(fake, [], { GITHUB_ACTIONS: 'true' });
    expect(status).toBe(1);
    expect(stdout + stderr).not.toContain('skunkworks');
    expect(stderr).toContain("A workflow's own token");
    expect((await org(fake, ['--show-private'], { GITHUB_ACTIONS: 'true' })).stdout).toContain('skunkworks');
  });
});

describe('the Action', () => {
  test.each([
    ['a public repository', { private: false }, {}, false],
    ['a repository of unknown visibility', undefined, {}, false],
    ['a public repository that asks', { private: false }, { 'show-private': 'true' }, true],
    ['a private repository', { private: true }, {}, true],
  ])('shows or withholds private repositories in %s', async (_, repository, inputs, isShown) => {
    const { fake, create } = await organisationOf({ 'skunk-gone': GUARDED });
    create('skunkworks', { '.claude/settings.json': '{"hooks":{"SkunkEvent":[]}}' }, { visibility: 'INTERNAL' });
    create('site', UNGUARDED, { visibility: 'PUBLIC' });
    fake.repositories.delete('acme/skunk-gone');

    const { status, shown, output } = await run(fake, { org: 'acme', ...inputs }, repository);
    expect([status, /skunk/i.test(shown), shown.includes('acme/site')]).toEqual([2, isShown, true]);
    expect(statuses(readJson(`${output}/hookproof.json`))).toEqual({
      site: 'fail',
      skunkworks: 'fail',
      'skunk-gone': 'error',
    });
  });

  test('scans in shards as an App, and merges them against the previous report', async () => {
    const { fake, create } = await organisationOf({ b: GUARDED, c: UNGUARDED });
    const { id, privateKey } = serveApp(fake);
    const scan = { org: 'acme', 'app-id': id, 'app-private-key': privateKey };
    const first = await run(fake, { ...scan, previous: 'none-yet.json' });
    expect(first.log).toContain('::add-mask::ghs_installation0');

    create('skunkworks', UNGUARDED);
    const shards = scratchFolder();
    const merge = { merge: shards, previous: `${first.output}/hookproof.json` };
    await run(fake, { ...scan, shard: '1/2', output: `${shards}/one` });
    expect(await run(fake, merge)).toMatchObject({
      status: 2,
      log: expect.stringContaining('shard 2 of 2 is missing'),
    });

    await run(fake, { ...scan, shard: '2/2', output: `${shards}/two` });
    const { status, shown, output } = await run(fake, merge);
    const added = readJson(`${output}/hookproof.json`).repositories.filter(({ statusChange }) => statusChange);
    expect([status, shown.includes('skunkworks'), added]).toMatchObject([1, false, [{ name: 'acme/skunkworks' }]]);
  });
});
