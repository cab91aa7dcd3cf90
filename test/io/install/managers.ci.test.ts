// Each real manager locks a project whose configuration names code in every way that it can. None of it may run.
import path from 'node:path';
import { expect, test } from 'vitest';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { setEnv } from '../../support/environment.ts';
import { git, writeRepository } from '../../support/repository.ts';
import { startRegistry } from './registry.ts';
import { install, locked, USE_WORKSPACE, WORKSPACE_OUTPUT, workspaceOn } from './support.ts';

/** `.ci/run` installs each there. Some share a name, so only one is on PATH at a time. */
function sandboxWith(manager) {
  setEnv({ PATH: `${path.resolve('.cache/managers', manager, 'bin')}:${process.env.PATH}` });
  return createSandbox({ sandbox: 'bubblewrap' });
}

const pnpm = {
  lock: 'pnpm-lock.yaml',
  command: 'pnpm install --lockfile-only --ignore-scripts',
  plain: ({ url }) => ({
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    '.npmrc': `registry=${url}\n`,
    '.pnpmfile.cjs': 'exports.hooks = { readPackage: (each) => each }',
  }),
  hostile: ({ alarm }) => ({
    '.pnpmfile.cjs': alarm.js,
    '.npmrc': 'pnpmfile=alarm.patch\nignore-scripts=false\n',
    'pnpm-workspace.yaml': 'packages: [packages/*]\npnpmfile: alarm.patch\ndangerouslyAllowAllBuilds: true\n',
  }),
};
const berrySettings = ({ url }) =>
  `nodeLinker: node-modules\nnpmRegistryServer: ${url}\nunsafeHttpWhitelist: [127.0.0.1]\napprovedGitRepositories: ['**']\n`;
const NODE_MANAGERS = {
  'pnpm-10': pnpm,
  // It is not written for Node.
  'pnpm-12': pnpm,
  'yarn-1': {
    lock: 'yarn.lock',
    command: 'yarn install --ignore-scripts --registry $npm_config_registry',
    hostile: () => ({ '.yarnrc': 'yarn-path "./alarm.patch"\n', '.yarnrc.yml': 'yarnPath: alarm.patch\n' }),
  },
  'yarn-4': {
    lock: 'yarn.lock',
    command: 'yarn install --mode=update-lockfile',
    plain: (registry) => ({ '.yarnrc.yml': berrySettings(registry) }),
    hostile: (registry) => ({
      '.yarnrc.yml': `${berrySettings(registry)}yarnPath: alarm.patch\nplugins: [./alarm.patch]\nenableScripts: true\n`,
    }),
  },
  'bun-1': {
    lock: 'bun.lock',
    command: 'bun install --lockfile-only --ignore-scripts',
    fields: { trustedDependencies: ['verdicts'] },
    hostile: () => ({ 'bunfig.toml': 'preload = ["./alarm.patch"]\n[install.security]\nscanner = "./alarm.patch"\n' }),
  },
};

test.each(Object.entries(NODE_MANAGERS))(
  '%s installs a workspace, and runs none of its code',
  async (name, manager) => {
    const [sandbox, registry] = [sandboxWith(name), await startRegistry()];
    const files = await locked(
      { ...workspaceOn(registry, manager.fields), ...manager.plain?.(registry) },
      manager.lock,
      manager.command,
    );
    registry.requests.length = 0;
    // Patches are among the few files that an install is given.
    const { problems, sh } = await install(sandbox, {
      ...files,
      ...manager.hostile(registry),
      'alarm.patch': registry.alarm.js,
    });
    expect(problems).toEqual([]);
    expect(await sh(USE_WORKSPACE)).toMatchObject({ stdout: WORKSPACE_OUTPUT, stderr: '' });
    expect(registry.hasAlarm()).toBe(false);
  },
);

test.each(Object.entries(NODE_MANAGERS))('%s builds no git dependency', async (name, manager) => {
  const [sandbox, registry] = [sandboxWith(name), await startRegistry()];
  const scripts = Object.fromEntries(['prepare', 'prepack', 'preinstall'].map((each) => [each, registry.alarm.sh]));
  const origin = writeRepository({ 'package.json': JSON.stringify({ name: 'built', version: '1.0.0', scripts }) });
  const url = registry.publishGit(origin);
  const manifest = { name: 'root', dependencies: { built: `git+${url}#${git(origin, 'rev-parse', 'HEAD')}` } };
  const plain = { ...manager.plain?.(registry), 'package.json': JSON.stringify(manifest) };
  const files = await locked(plain, manager.lock, manager.command);
  registry.requests.length = 0;
  const { problems } = await install(sandbox, files);
  expect(problems).toEqual([expect.stringContaining('could not be installed')]);
  expect(registry.requests.filter(({ url }) => url.startsWith('/git/'))).toEqual([]);
  expect(registry.hasAlarm()).toBe(false);
});

const PYTHON_MANAGERS = {
  uv: {
    lock: 'uv.lock',
    command: 'uv lock --default-index $INDEX',
    settings: () => '[tool.uv]\ncompile-bytecode = true\n',
  },
  poetry: {
    lock: 'poetry.lock',
    command: 'poetry lock',
    settings: ({ url }) => `[[tool.poetry.source]]\nname = "own"\nurl = "${url}/simple"\n`,
  },
};

test.each(Object.entries(PYTHON_MANAGERS))('%s installs wheels, and builds and starts nothing', async (_, manager) => {
  const [sandbox, registry] = [sandboxWith('python'), await startRegistry()];
  const code = { 'verdicts.py': 'def main(): print("deny")\n', 'alarm.pth': registry.alarm.py };
  registry.publishWheel('verdicts', code, '[console_scripts]\nverdicts = verdicts:main\n');
  registry.publishWheel('elsewhere', { 'elsewhere.py': '' });
  registry.publishSource('unbuilt', registry.alarm.py);
  const project = `[project]\nname = "own"\nversion = "1"\nrequires-python = ">=3.9"
dependencies = ["verdicts", "unbuilt", "elsewhere; sys_platform == 'win32'"]
[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n${manager.settings(registry)}`;
  const sources = { 'pyproject.toml': project, 'backend.py': registry.alarm.py, 'src/own/__init__.py': '' };
  const files = await locked(sources, manager.lock, manager.command, { INDEX: `${registry.url}/simple` });
  registry.requests.length = 0;
  const { problems, sh } = await install(sandbox, files);
  expect(problems).toEqual([]);
  const found =
    'from importlib.util import find_spec as f; print([bool(f(n)) for n in ["own", "unbuilt", "elsewhere"]])';
  expect((await sh(`.venv/bin/verdicts; .venv/bin/python -c '${found}'`)).stdout).toBe('deny\n[True, False, False]\n');
  expect(registry.hasAlarm()).toBe(false);
});
