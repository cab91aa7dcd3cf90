import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditFolders } from '../../../src/commands/audit/folders.ts';
import { loadPolicy } from '../../../src/commands/load-policy.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { startRegistry } from '../../io/install/registry.ts';
import { lockedByNpm } from '../../io/install/support.ts';
import { withHook } from '../../support/audit.ts';
import { scratchFolder, writeRepository } from '../../support/repository.ts';

const sandbox = createSandbox({});
const GUARD = '#!/bin/sh\nif grep -q "rm -rf"; then echo Blocked >&2; exit 2; fi\n';
const IMPORTING = withHook({ command: 'node {guard.js}' }, { 'guard.js': "require('guard');" });

async function project(registry, folder = '') {
  const main =
    "if (/rm -rf/.test(require('fs').readFileSync(0, 'utf8'))) { console.error('Blocked'); process.exit(2); }";
  registry.publish('guard', { 'index.js': main, 'cli.sh': GUARD }, { bin: { guard: 'cli.sh' } });
  const files = await lockedByNpm({ 'package.json': '{"dependencies":{"guard":"1.0.0"}}' });
  registry.requests.length = 0;
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));
}

async function audit(folder, options = {}) {
  const report = await auditFolders([folder], {
    organisation: await loadPolicy(undefined, {}),
    sandbox,
    install: true,
    ...options,
  });
  const [{ findings, guards, stats }] = report.repositories;
  const stopped = guards.reduce((sum, { core }) => sum + core.stopped, 0);
  return { unverified: findings.filter(({ rule }) => rule === 'unverified'), stopped, stats };
}

test('installs for a hook that runs a command of a package, and only from its lock file', async () => {
  const registry = await startRegistry();
  const hook = withHook({ command: '"$CLAUDE_PROJECT_DIR"/tools/node_modules/.bin/guard' });
  const folder = writeRepository({
    ...hook,
    ...(await project(registry, 'tools/')),
    ...(await project(registry, 'site/')),
  });
  const { unverified, stopped } = await audit(folder);
  expect(unverified).toEqual([]);
  expect(stopped).toBeGreaterThan(0);
  expect([registry.requests.length, existsSync(`${folder}/tools/node_modules`)]).toEqual([1, false]);
});

test('installs nothing for hooks that lack no package', async () => {
  const registry = await startRegistry();
  const hook = withHook({ event: 'Stop', command: `curl -s ${registry.url}` });
  const { unverified } = await audit(writeRepository({ ...hook, ...(await project(registry)) }));
  expect(unverified).toHaveLength(1);
  expect(registry.requests).toEqual([]);
});

test('says why an install failed, and tries again next time', async () => {
  const registry = await startRegistry();
  const folder = writeRepository({ ...IMPORTING, ...(await project(registry)) });
  const cache = scratchFolder();
  registry.hidden.add('/guard/-/guard-1.0.0.tgz');
  const failed = await audit(folder, { cache });
  expect(failed.stopped).toBe(0);
  expect(failed.unverified[0].message).toMatch(
    /needs the package `guard`.*`package-lock.json` could not be installed.*404/,
  );

  registry.hidden.clear();
  registry.requests.length = 0;
  expect(await audit(folder, { cache })).toMatchObject({ unverified: [] });
  expect(await audit(folder, { cache })).toMatchObject({ unverified: [], stats: { cached: true } });
  expect(registry.requests).toHaveLength(1);
});

test('says so if there is no lock file', async () => {
  const { unverified } = await audit(
    writeRepository(withHook({ event: 'Stop', command: `node -e "require('guard')"` })),
  );
  expect(unverified).toMatchObject([
    { message: expect.stringContaining('no lock file'), repair: expect.stringContaining('Commit a lock file') },
  ]);
});

test('says so if the lock file does not have the package', async () => {
  const hook = withHook({ event: 'Stop', command: `node -e "require('another')"` });
  const { unverified } = await audit(writeRepository({ ...hook, ...(await project(await startRegistry())) }));
  expect(unverified).toMatchObject([{ repair: expect.stringContaining('Add what it needs to the lock file') }]);
});
