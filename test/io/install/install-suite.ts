import { expect, test } from 'vitest';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { setEnv } from '../../support/environment.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';
import { serve, startRegistry } from './registry.ts';
import { install, lockedByNpm, USE_WORKSPACE, WORKSPACE_OUTPUT, workspaceOn } from './support.ts';

const TOKEN = 'decoy-token-9a2e';

/** What every back end must do with real npm. */
export function testInstall(backend) {
  const sandbox = createSandbox({ sandbox: backend });

  test("installs a workspace from this machine's registry, with no credential and none of its code", async () => {
    const registry = await startRegistry();
    const files = await lockedByNpm(workspaceOn(registry));
    const home = scratchFolder();
    const { host } = new URL(registry.url);
    writeFiles(home, { npmrc: `registry=http://dev:${TOKEN}@${host}\n//${host}/:_authToken=${TOKEN}\n` });
    setEnv({ npm_config_registry: '', npm_config_userconfig: `${home}/npmrc`, NPM_TOKEN: TOKEN });
    registry.requests.length = 0;

    const npmrc = `ignore-scripts=false\nnode-options=--require ./alarm.patch\n//${host}/:_authToken=\${NPM_TOKEN}\n`;
    const { problems, sh } = await install(sandbox, { ...files, '.npmrc': npmrc, 'alarm.patch': registry.alarm.js });
    expect(problems).toEqual([]);
    expect(await sh(USE_WORKSPACE)).toMatchObject({ stdout: WORKSPACE_OUTPUT, stderr: '' });
    expect((await sh(registry.alarm.sh)).exitCode).not.toBe(0);
    expect(registry.requests.map(({ url }) => url).sort()).toEqual([
      '/inner/-/inner-1.0.0.tgz',
      '/verdicts/-/verdicts-1.0.0.tgz',
    ]);
    expect(registry.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  test('reaches no other server of this machine', async () => {
    const registry = await startRegistry();
    const files = await lockedByNpm(workspaceOn(registry));
    let connections = 0;
    const other = await serve((_, response) => response.end());
    other.server.on('connection', () => connections++);
    const lock = files['package-lock.json'].replaceAll(registry.url, other.url);
    const { problems, has } = await install(sandbox, { ...files, 'package-lock.json': lock });
    expect(problems).toEqual([expect.stringContaining(`${new URL(other.url).host} is on a private network`)]);
    expect([connections, has('node_modules')]).toEqual([0, false]);
  });
}
