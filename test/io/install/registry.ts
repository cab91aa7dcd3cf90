// A registry for npm and an index for Python, on loopback, with packages made here.
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { setEnv } from '../../support/environment.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';

/** Code that runs where it should not asks for this path, through the only way out that an install has. */
export const ALARM = '/code-ran';
const ZIP =
  'import os, shutil, sys; shutil.make_archive("../a", "zip"); sys.stdout.buffer.write(open("../a.zip", "rb").read())';

function archive(files, program, ...args) {
  const folder = `${scratchFolder()}/in`;
  writeFiles(folder, files);
  return execFileSync(program, args, { cwd: folder });
}

const hash = (algorithm, bytes, encoding) => createHash(algorithm).update(bytes).digest(encoding);
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, each]) => [`${folder}/${name}`, each]));
export const tarball = (files, top = 'package') =>
  archive(below(top, files), 'tar', '--mtime=@0', '--sort=name', '-czf', '-', top);

/** Serves until the test ends. */
export async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

function answerAsGit(repository, request, response) {
  const isListing = request.method === 'GET';
  const git = spawn('git', ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), repository]);
  response.writeHead(200, {
    'content-type': `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`,
  });
  if (isListing) response.write('001e# service=git-upload-pack\n0000');
  request.pipe(git.stdin.on('error', () => {}));
  git.stdout.pipe(response);
}

/** It becomes this machine's registry. */
export async function startRegistry() {
  const pages = new Map();
  const requests = [];
  const hidden = new Set();
  let origin = '';
  const { url } = await serve((request, response) => {
    requests.push(request);
    if (request.url.startsWith('/git/')) return answerAsGit(origin, request, response);
    const [type, body] = (!hidden.has(request.url) && pages.get(request.url)) || [];
    response
      .writeHead(body ? 200 : 404, {
        'content-type': type ?? 'text/plain',
        'content-length': Buffer.byteLength(body ?? ''),
      })
      .end(body);
  });
  setEnv({ npm_config_registry: url, NPM_CONFIG_REGISTRY: '', PIP_INDEX_URL: `${url}/simple` });
  const ask = `curl -s ${url}${ALARM}`;
  const put = (path, body, type = 'application/octet-stream') => pages.set(path, [type, body]);

  function publishPython(name, file, bytes) {
    put(`/files/${file}`, bytes);
    put(
      `/simple/${name}/`,
      `<a href="${url}/files/${file}#sha256=${hash('sha256', bytes, 'hex')}">${file}</a>`,
      'text/html',
    );
  }

  return {
    url,
    requests,
    /** Paths that answer 404 for now. */
    hidden,
    hasAlarm: () => requests.some((request) => request.url === ALARM),
    alarm: { sh: ask, js: `require('child_process').execSync('${ask}');`, py: `import os; os.system('${ask}')\n` },
    publish(name, files, fields = {}) {
      const manifest = { name, version: '1.0.0', ...fields };
      const bytes = tarball({ ...files, 'package.json': JSON.stringify(manifest) });
      const path = `/${name}/-/${name}-1.0.0.tgz`;
      const dist = {
        tarball: url + path,
        integrity: `sha512-${hash('sha512', bytes, 'base64')}`,
        shasum: hash('sha1', bytes, 'hex'),
      };
      const page = {
        name,
        'dist-tags': { latest: '1.0.0' },
        versions: { '1.0.0': { ...manifest, dist } },
        time: { '1.0.0': '2020-01-01T00:00:00.000Z' },
      };
      put(path, bytes);
      put(`/${name}`, JSON.stringify(page), 'application/json');
    },
    publishGit(repository) {
      origin = repository;
      return `${url}/git/.git`;
    },
    publishWheel(name, files, entryPoints = '') {
      const info = below(`${name}-1.0.dist-info`, {
        METADATA: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
        WHEEL: 'Wheel-Version: 1.0\nGenerator: test\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
        'entry_points.txt': entryPoints,
      });
      const names = [...Object.keys({ ...files, ...info }), `${name}-1.0.dist-info/RECORD`];
      const record = { [names.at(-1)]: names.map((file) => `${file},,\n`).join('') };
      publishPython(
        name,
        `${name}-1.0-py3-none-any.whl`,
        archive({ ...files, ...info, ...record }, 'python3', '-c', ZIP),
      );
    },
    publishSource(name, setup) {
      const info = `Metadata-Version: 2.2\nName: ${name}\nVersion: 1.0\nRequires-Python: >=3\nRequires-Dist: verdicts\n`;
      publishPython(name, `${name}-1.0.tar.gz`, tarball({ 'setup.py': setup, 'PKG-INFO': info }, `${name}-1.0`));
    },
  };
}
