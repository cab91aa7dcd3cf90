import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:https';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Installation } from '../../../src/io/install/installation.ts';
import { INSTALL_LIMITS } from '../../../src/io/install/task.ts';
import { openProject } from '../../../src/io/project/open.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { setEnv } from '../../support/environment.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { testInstall } from './install-suite.ts';
import { serve, startRegistry } from './registry.ts';
import { install, lockedByNpm } from './support.ts';

const sandbox = createSandbox({ sandbox: 'bubblewrap' });

describe('bubblewrap', () => testInstall('bubblewrap'));

/** A project with one dependency, and a lock file that names the public registry, as most do. */
async function oneDependency(registry, files = { 'index.js': 'module.exports = 42' }) {
  registry.publish('dep', files);
  const project = await lockedByNpm({ 'package.json': '{"dependencies":{"dep":"1.0.0"}}' });
  return {
    ...project,
    'package-lock.json': project['package-lock.json'].replace(registry.url, 'https://registry.npmjs.org'),
  };
}

test("goes through this machine's proxy, and trusts its certificates", async () => {
  const registry = await startRegistry();
  const files = await oneDependency(registry);
  const pem = `${scratchFolder()}/own.pem`;
  const subject = ['-subj', '/CN=registry.invalid', '-addext', 'subjectAltName=DNS:registry.invalid'];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', pem, '-out', pem, ...subject], {
    stdio: 'pipe',
  });
  const secure = createServer({ key: readFileSync(pem), cert: readFileSync(pem) }, (request, response) =>
    get(registry.url + request.url, (answer) => answer.pipe(response)),
  );
  const proxy = await serve();
  const asked = [];
  proxy.server.on('connect', ({ url, headers }, socket) => {
    asked.push([url, atob(headers['proxy-authorization'].slice('Basic '.length))]);
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    secure.emit('connection', socket);
  });
  const https_proxy = proxy.url.replace('//', '//dev:p%40ss@');
  setEnv({ npm_config_registry: 'https://registry.invalid', https_proxy, npm_config_cafile: pem });
  const { problems, has } = await install(sandbox, files);
  expect([problems, has('node_modules/dep/index.js')]).toEqual([[], true]);
  expect(asked).toEqual([['registry.invalid:443', 'dev:p@ss']]);
});

test('reads files as Windows saves them', async () => {
  const files = Object.entries(await oneDependency(await startRegistry()));
  const saved = files.map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  expect((await install(sandbox, Object.fromEntries(saved))).has('node_modules/dep')).toBe(true);
});

test("gives npm's reason, and leaves nothing", async () => {
  const registry = await startRegistry();
  const files = await oneDependency(registry);
  registry.hidden.add('/dep/-/dep-1.0.0.tgz');
  const { problems, has } = await install(sandbox, files);
  expect(problems).toEqual([
    expect.stringMatching(/^`package-lock.json` could not be installed: npm said: .*404.*dep-1.0.0.tgz/),
  ]);
  expect(has('node_modules')).toBe(false);
});

test('builds no git dependency', async () => {
  const registry = await startRegistry();
  const manifest = { name: 'built', version: '1.0.0', scripts: { prepare: registry.alarm.sh } };
  const url = registry.publishGit(writeRepository({ 'package.json': JSON.stringify(manifest) }));
  const files = await lockedByNpm({ 'package.json': JSON.stringify({ dependencies: { built: `git+${url}#HEAD` } }) });
  registry.requests.length = 0;
  expect((await install(sandbox, files)).problems).toEqual([expect.stringContaining('needs a program to be run')]);
  expect(registry.requests).toEqual([]);
});

test('gives up on a registry that never answers', async () => {
  const files = await oneDependency(await startRegistry());
  setEnv({ npm_config_registry: (await serve(() => {})).url });
  const { ms } = INSTALL_LIMITS;
  INSTALL_LIMITS.ms = 1000;
  onTestFinished(() => void Object.assign(INSTALL_LIMITS, { ms }));
  expect((await install(sandbox, files)).problems).toEqual([expect.stringContaining('it took longer than 1 s')]);
});

test('leaves out an addon that was never compiled', async () => {
  const { problems, has } = await install(sandbox, await oneDependency(await startRegistry(), { 'binding.gyp': '{}' }));
  expect([problems, has('node_modules'), has('node_modules/dep')]).toEqual([[], true, false]);
});

test('neither replaces nor removes what is there, and follows no link to it', async () => {
  const files = await oneDependency(await startRegistry());
  const [outside, folder] = [
    scratchFolder(),
    writeRepository({
      ...files,
      'linked/package.json': files['package.json'],
      'linked/package-lock.json': files['package-lock.json'],
    }),
  ];
  writeFiles(folder, { 'node_modules/own.js': '' });
  symlinkSync(outside, `${folder}/linked/node_modules`);
  const installation = new Installation(await openProject(folder), sandbox);
  expect(await installation.add(() => true)).toEqual([]);
  installation.remove();
  expect([readdirSync(`${folder}/node_modules`), readdirSync(outside)]).toEqual([['own.js'], []]);
});

test("refuses Plug'n'Play, under which `node` finds no package", async () => {
  const { problems } = await install(sandbox, { 'package.json': '{}', 'yarn.lock': '__metadata:\n  version: 8\n' });
  expect(problems).toEqual([expect.stringContaining("`yarn.lock` is for Plug'n'Play")]);
});

test('outlasts a manager that opens a tunnel for each of many packages, and drops it', async () => {
  await startRegistry();
  const manager = `#!${process.execPath}
    const [proxy, registry] = [process.env.http_proxy, process.env.COREPACK_NPM_REGISTRY].map((url) => new URL(url));
    const tunnel = () => new Promise((resolve, reject) => require('http')
      .request(proxy, { method: 'CONNECT', path: registry.host })
      .on('connect', (_, socket) => resolve(socket.resetAndDestroy())).on('error', reject).end());
    (async () => { for (let round = 0; round < 30; round++) await Promise.all(Array.from({ length: 50 }, tunnel)); })();`;
  const tools = scratchFolder();
  writeFiles(tools, { 'bin/npm': { content: manager, mode: '755' } });
  setEnv({ PATH: `${tools}/bin:${process.env.PATH}` });
  expect((await install(sandbox, { 'package.json': '{}', 'package-lock.json': '{}' })).problems).toEqual([]);
});
