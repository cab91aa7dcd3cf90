import { describe, expect, test } from 'vitest';
import { hookproof } from '../../support/bundle.ts';
import { serveApp } from '../../support/fake-github/organisation.ts';
import { scratchFolder } from '../../support/repository.ts';
import { org, readJson, run } from './entry-points.ts';
import { GUARDED, organisationOf, PLAIN, statuses, UNGUARDED } from './support.ts';

/** Gives the exit status, and the report with its path. */
async function saved(command) {
  const file = `${scratchFolder()}/report.json`;
  const { status, stderr } = await command(['--format', 'json', '--output', file]);
  return { exit: status, stderr, file, ...readJson(file) };
}
const scanned = (fake, ...args) => saved((output) => org(fake, [...args, ...output]));
const merged = (...args) => saved((output) => hookproof(['report', ...args, ...output]));

async function acted(fake, inputs) {
  const { status, shown, output } = await run(fake, inputs);
  const file = `${output}/hookproof.json`;
  return { exit: status, shown, file, ...readJson(file) };
}

const incomplete = (reason) => ({ exit: 2, status: 'error', errors: [expect.stringContaining(reason)] });

describe('a scan with nothing to audit', () => {
  test('is incomplete unless that is accepted, in shards too', async () => {
    const { fake } = await organisationOf();
    const expected = incomplete('sees no repository of acme');
    expect(await scanned(fake)).toMatchObject({ ...expected, stderr: expect.stringContaining('--allow-empty') });
    expect(await acted(fake, { org: 'acme' })).toMatchObject(expected);
    const parts = [await scanned(fake, '--shard', '1/2'), await scanned(fake, '--shard', '2/2')];
    expect(await merged(...parts.map(({ file }) => file))).toMatchObject(expected);

    expect((await scanned(fake, '--allow-empty')).exit).toBe(0);
    expect((await acted(fake, { org: 'acme', 'allow-empty': 'true' })).exit).toBe(0);
  });

  test('is incomplete if filters are the cause, but not if it is a shard', async () => {
    const { scan } = await organisationOf({ plain: PLAIN });
    expect((await scan({ filters: { include: ['nothing'] } })).errors).toEqual([
      expect.stringContaining('filters leave none'),
    ]);
    for (const index of [1, 2]) expect((await scan({ shard: { index, of: 2 } })).status).toBe('pass');
  });
});

test('a shard that could not scan says why at the merge, until a second attempt replaces its report', async () => {
  const { fake } = await organisationOf({ plain: PLAIN });
  const shard = { org: 'acme', shard: '1/1', output: scratchFolder() };
  await run(fake, { ...shard, 'github-token': 'expired' });
  expect(await acted(fake, { merge: shard.output })).toMatchObject(incomplete('Bad credentials'));
  await run(fake, shard);
  expect((await acted(fake, { merge: shard.output })).exit).toBe(0);
});

describe('an App that sees only selected repositories', () => {
  async function setUp() {
    const organisation = await organisationOf({ ruled: GUARDED, hidden: UNGUARDED });
    organisation.create('site', PLAIN, { visibility: 'PUBLIC' });
    return { ...organisation, app: serveApp(organisation.fake, { selected: ['acme/ruled'] }) };
  }

  test('makes a scan incomplete unless that is accepted, and what it sees is audited', async () => {
    const { fake, app } = await setUp();
    const inputs = { org: 'acme', 'app-id': app.id, 'app-private-key': app.privateKey };
    const report = await acted(fake, inputs);
    expect(report).toMatchObject(incomplete('only selected repositories'));
    expect(statuses(report)).toEqual({ ruled: 'pass', site: 'not-applicable' });
    expect((await acted(fake, { ...inputs, 'allow-selected': 'true' })).exit).toBe(0);
  });

  test('does so too when an earlier step made its token', async () => {
    const { fake } = await setUp();
    fake.tokens.set(fake.token, { login: 'auditor[bot]', selected: ['acme/ruled'] });
    expect(await scanned(fake)).toMatchObject(incomplete('--allow-selected'));
    expect((await scanned(fake, '--allow-selected')).exit).toBe(0);
  });

  test.each([
    [{ visibility: ['public'] }, 'pass'],
    [{ include: ['ruled'] }, 'pass'],
    [{ include: ['ruled', 'hidden'] }, 'error'],
    [{ include: ['r*'] }, 'error'],
  ])('with the filters %j, the status is %s', async (filters, status) => {
    const { scan, access, app } = await setUp();
    expect((await scan({ filters }, access({ app }))).status).toBe(status);
  });
});

describe('a failing repository of the previous report', () => {
  test('that is no longer listed keeps scans incomplete, until that is accepted once', async () => {
    const { fake, nodes } = await organisationOf({ ruled: GUARDED, skunkworks: UNGUARDED, plain: PLAIN });
    const first = await scanned(fake);
    nodes.delete('skunkworks');
    nodes.delete('plain');

    const second = await scanned(fake, '--previous', first.file);
    expect(second).toMatchObject(incomplete('acme/skunkworks was failing'));
    const third = await acted(fake, { org: 'acme', previous: second.file });
    expect(third).toMatchObject(incomplete('acme/skunkworks was failing'));
    expect(third.shown).not.toContain('skunkworks');

    expect((await scanned(fake, '--previous', third.file, '--allow-removed', 'other')).exit).toBe(2);
    const accepted = await acted(fake, { org: 'acme', previous: third.file, 'allow-removed': 'skunkworks' });
    expect(accepted.exit).toBe(0);
    expect((await scanned(fake, '--previous', accepted.file)).exit).toBe(0);
  });

  test('is told from one that is archived, excluded or renamed, by each shard and by the merge', async () => {
    const failing = { gone: UNGUARDED, archived: UNGUARDED, excluded: UNGUARDED };
    const { fake, nodes } = await organisationOf({ ruled: GUARDED, renamed: UNGUARDED, ...failing });
    const previous = ['--previous', (await scanned(fake)).file];
    nodes.delete('gone');
    nodes.get('archived').isArchived = true;
    const inShards = async (...args) => {
      const parts = ['1/2', '2/2'].map((shard) => scanned(fake, '--exclude', 'excluded', '--shard', shard, ...args));
      return (await Promise.all(parts)).map(({ file }) => file);
    };
    const expected = incomplete('acme/gone was failing');

    const compared = await inShards(...previous);
    expect(await merged(...compared)).toMatchObject({ ...expected, departed: { length: 3 } });
    expect(await merged(...compared, ...previous)).toMatchObject(expected);

    nodes.get('renamed').nameWithOwner = 'acme/new-name';
    fake.repositories.set('acme/new-name', fake.repositories.get('acme/renamed'));
    const uncompared = await inShards();
    expect(await merged(...uncompared, ...previous)).toMatchObject(expected);
    expect(await merged(...uncompared, ...previous, '--allow-removed', 'gone')).toMatchObject({ exit: 1, errors: [] });
  });
});
