import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { org, readJson, run } from '../commands/org/entry-points.ts';
import { hookSettings, organisationOf } from '../commands/org/support.ts';
import { startRegistry } from '../io/install/registry.ts';
import { lockedByNpm } from '../io/install/support.ts';
import { scratchFolder } from '../support/repository.ts';
import { openPullRequest } from './runner.ts';
import { README, SETTINGS } from './samples.ts';

/** A project whose hook needs a locked package that has an install script. */
async function needingPackage() {
  const registry = await startRegistry();
  registry.publish('greeting', { 'index.js': '' }, { scripts: { postinstall: registry.alarm.sh } });
  const locked = await lockedByNpm({ 'package.json': '{"dependencies":{"greeting":"1.0.0"}}' });
  const files = { ...locked, [SETTINGS]: hookSettings(`node -e "require('greeting')"`) };
  return { registry, files, env: { npm_config_registry: registry.url } };
}

const isUnverified = ({ repositories }) => repositories[0].findings.some(({ rule }) => rule === 'unverified');

test("the ruleset workflow installs a pull request's packages, runs no install script, and leaves nothing", async () => {
  const { registry, files, env } = await needingPackage();
  const { install } = parse(readFileSync('examples/workflows/ruleset.yml', 'utf8')).jobs.hookproof.steps.at(-1).with;
  const pull = await openPullRequest(files, README);
  const { status, report, workspace } = await pull.run({ inputs: { install: String(install) }, env });

  expect([status, isUnverified(report)]).toEqual([0, false]);
  expect([registry.hasAlarm(), existsSync(`${workspace}/node_modules`)]).toEqual([false, false]);
  expect(registry.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test('a scan installs only when asked, and reuses no result that was made without', async () => {
  const { files, env } = await needingPackage();
  const { fake } = await organisationOf({ api: files });
  const cache = scratchFolder();
  const scan = async (...args) =>
    JSON.parse((await org(fake, ['--cache', cache, '--format', 'json', ...args], env)).stdout);
  expect(isUnverified(await scan())).toBe(true);
  expect(isUnverified(await scan('--install'))).toBe(false);
  expect((await scan('--install')).repositories[0].stats.cached).toBe(true);

  const { output } = await run(fake, { org: 'acme', install: 'true' }, undefined, env);
  expect(isUnverified(readJson(`${output}/hookproof.json`))).toBe(false);
});
