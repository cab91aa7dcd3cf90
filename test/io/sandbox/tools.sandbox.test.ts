// Programs on PATH, laid out as their installers lay them out.
import { chmodSync } from 'node:fs';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openProject } from '../../../src/io/project/open.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { SPACED_PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { jobOf, openSession, shell } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const script = (body) => ({ content: `#!/bin/sh\n${body}\n`, mode: '755' });
const printing = (relative) => script(`cat "$(dirname "$(readlink -f "$0")")/${relative}"`);

function machineWith(filesIn, folders) {
  const home = scratchFolder();
  chmodSync(home, 0o755);
  writeFiles(home, filesIn(home));
  vi.stubEnv('HOME', home);
  vi.stubEnv('PATH', [...folders.map((folder) => `${home}/${folder}`), '/usr/bin', '/bin'].join(':'));
  return home;
}

async function sessionIn(folder = writeRepository({})) {
  const session = await openSession(createSandbox({ sandbox: 'bubblewrap' }), folder);
  onTestFinished(session.close);
  return session;
}

const LAYOUTS = {
  'a prefix': ['.tool/bin', () => ({ '.tool/bin/tool': printing('../lib/data'), '.tool/lib/data': 'works' })],
  'a prefix with a folder of its own': [
    '.tool/bin',
    () => ({ '.tool/bin/tool': printing('../app/data'), '.tool/app/data': 'works' }),
  ],
  'a flat folder in a tool cache': [
    'cache/tool/1.0/x64',
    () => ({ 'cache/tool/1.0/x64/tool': printing('data.json'), 'cache/tool/1.0/x64/data.json': 'works' }),
  ],
  'a link to a link to an installation': [
    '.local/bin',
    (home) => ({
      '.local/bin/tool': { link: `${home}/.local/share/tool/current/bin/tool` },
      '.local/share/tool/current': { link: '2.0' },
      '.local/share/tool/2.0/bin/tool': printing('../share/data'),
      '.local/share/tool/2.0/share/data': 'works',
    }),
  ],
  'a wrapper script': [
    'bin',
    (home) => ({
      'bin/tool': script(`exec ${home}/.apps/tool/run`),
      '.apps/tool/run': printing('data'),
      '.apps/tool/data': 'works',
    }),
  ],
  "an action's own node_modules": [
    'setup/node_modules/.bin',
    () => ({
      'setup/node_modules/.bin/tool': { link: '../tool/cli' },
      'setup/node_modules/tool/cli': printing('../other/data'),
      'setup/node_modules/other/data': 'works',
    }),
  ],
};

test.for(Object.entries(LAYOUTS))('lends a program in %s', async ([, [folder, files]]) => {
  machineWith(files, [folder]);
  const { sh } = await sessionIn();
  expect(await sh('tool')).toMatchObject({ stdout: 'works', stderr: '' });
  expect(await sh('tool', { platform: 'macos' })).toMatchObject({ stdout: 'works', stderr: '' });
  expect(await sh('tool', { without: 'tool' })).toMatchObject({ exitCode: 127 });
});

test('lends no credential with them', async () => {
  const secrets = `.npmrc .netrc .local/bin/notes .local/lib/notes .local/share/uv/credentials/x .cargo/credentials.toml
    .cargo/config.toml .cargo/bin/.env .cargo/git/db/FETCH_HEAD .rustup/secret go/pkg/mod/cache/vcs/config
    cache/node/etc/npmrc cache/node/lib/node_modules/npm/npmrc cache/node/config/key cache/node/token
    cache/flat/auth.json cache/flat/.token cache/flat/deploy.pem cache/flat/.git/config scripts/passwords.csv`.split(
    /\s+/,
  );
  const folders = ['.local/bin', '.cargo/bin', 'cache/node/bin', 'cache/flat', 'scripts'];
  const programs = folders.map((folder, index) => [`${folder}/tool${index}`, script('echo works # $0/../config/')]);
  const home = machineWith(
    () => ({
      ...Object.fromEntries([...secrets.map((file) => [file, 'SECRET']), ...programs]),
      'cache/flat/notes': { content: 'SECRET', mode: '600' },
    }),
    folders,
  );
  vi.stubEnv('CARGO_REGISTRY_TOKEN', 'SECRET');
  const { sh } = await sessionIn();
  const search = `for n in 0 1 2 3 4; do tool$n; done; grep -rls SECRET ${home} /opt/hookproof/host${home}; env | grep SECRET`;
  expect((await sh(search)).stdout).toBe('works\n'.repeat(5));
  expect((await sh(search, { without: 'jq' })).stdout).toBe('works\n'.repeat(5));
});

const versions = (...all) => Object.fromEntries(all.map((file) => [file, script(`echo ${/\d[\d.]*/.exec(file)}`)]));
const SHIM = script('exit 9');

test.for([
  ['pyenv, by its default', '.pyenv/shims', {}, '3.9.1'],
  ["pyenv, by the project's version", '.pyenv/shims', { '.python-version': '3.12\r\n' }, '3.12.4'],
  ['pyenv, if that is not installed', '.pyenv/shims', { '.python-version': '3.1\n' }, '3.9.1'],
  ['asdf, by the newest', '.asdf/shims', {}, '22.1.0'],
  ["asdf, by the project's version", '.asdf/shims', { '.tool-versions': '# tools\nnodejs 8.0.0\n' }, '8.0.0'],
  ["mise, by the project's version", '.asdf/shims', { 'mise.toml': '[tools]\nnode = "8"\n' }, '8.0.0'],
  ['Volta', '.volta/bin', { '.nvmrc': 'v18\n' }, '18.2.0'],
])('follows the shims of %s', async ([, folder, files, version]) => {
  machineWith(
    () => ({
      [`${folder}/tool`]: SHIM,
      '.pyenv/version': '3.9.1\n',
      ...versions('.pyenv/versions/3.9.1/bin/tool', '.pyenv/versions/3.12.4/bin/tool'),
      ...versions('.asdf/installs/nodejs/8.0.0/bin/tool', '.asdf/installs/nodejs/22.1.0/bin/tool'),
      ...versions('.volta/tools/image/node/18.2.0/bin/tool', '.volta/tools/image/node/20.0.0/bin/tool'),
    }),
    [folder],
  );
  const { sh } = await sessionIn(writeRepository(files));
  expect((await sh('tool')).stdout).toBe(`${version}\n`);
});

test("leaves out the project's own folders on PATH", async () => {
  const folder = writeRepository({ 'bin/tool': script('echo works') });
  vi.stubEnv('PATH', `${folder}/bin:${process.env.PATH}`);
  expect(await (await sessionIn(folder)).sh('tool')).toMatchObject({ exitCode: 127 });
});

test("a program in the author's home folder is found by its name alone", async () => {
  const home = machineWith(() => ({ '.local/bin/tool': script('echo works') }), ['.local/bin']);
  const tool = `${home}/.local/bin/tool`;
  const project = await openProject(writeRepository({}));
  const session = createSandbox({ sandbox: 'bubblewrap' }).open(project, { personalPaths: () => [tool] });
  onTestFinished(session.close);
  expect(await session.run(jobOf([shell(`tool; ${tool}`)]))).toMatchObject([{ stdout: 'works\n', exitCode: 127 }]);
});

test('has `python` wherever it has `python3`, unless that is taken away', async () => {
  machineWith(() => ({}), []);
  const { sh } = await sessionIn();
  expect((await sh('python -c "print(1)"')).stdout).toBe('1\n');
  expect((await sh('python', { without: 'python' })).exitCode).toBe(127);
});

test('a Python environment works wherever the project is', async () => {
  const folder = writeRepository({ '.gitignore': '.venv\n' });
  writeFiles(folder, {
    '.venv/bin/python': { link: '/usr/bin/python3' },
    '.venv/bin/tool': { content: `#!${folder}/.venv/bin/python\nprint("${folder}/src", "${folder}2")\n`, mode: '755' },
  });
  const { sh } = await sessionIn(folder);
  expect((await sh('.venv/bin/tool')).stdout).toBe(`/home/dev/project/src ${folder}2\n`);
  const moved = await sh('.venv/bin/tool', { projectPath: SPACED_PROJECT_PATH });
  expect(moved.stdout).toBe(`${SPACED_PROJECT_PATH}/src ${folder}2\n`);
});

test('a run that fills the build cache is made again, and one that is cut off says so', async () => {
  const { sh } = await sessionIn();
  const compile = (name) =>
    `mkdir -p $GOCACHE; [ -e $GOCACHE/${name} ] && echo warm || truncate -s 5M $GOCACHE/${name}`;
  expect(await sh(compile('a'))).toMatchObject({ stdout: 'warm\n' });
  expect(await sh(`${compile('b')}; sleep 9`, {}, { limitMs: 200 })).toMatchObject({ wasCold: true });
});
