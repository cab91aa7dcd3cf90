// The first process of an install's sandbox. Its only way out is the host's proxy, which it offers on a local port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { type ClientHttp2Stream, connect } from 'node:http2';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../../../core/errors.ts';
import { confine } from '../../sandbox/supervisor/confine.ts';
import { put } from '../../sandbox/supervisor/files.ts';
import { tarOf } from '../../sandbox/tar.ts';
import { HOME } from '../../sandbox/types.ts';
import { join } from '../streams.ts';
import { NO_PROGRAMS, ROUTES, type Step, type StepFailure, type Task } from '../task.ts';
import { finish } from './finish.ts';
import noPrograms from './no-programs.js?text';

const MAX_OUTPUT = 8000;
const TMPDIR = `${HOME}/.install/tmp`;

const host = connect('http://host', {
  createConnection: () => Duplex.from({ readable: process.stdin, writable: process.stdout }),
  maxSessionMemory: 256,
});
host.on('close', () => process.exit());
const request = (route: string): ClientHttp2Stream => host.request({ ':method': 'POST', ':path': route });

async function install(): Promise<void> {
  const task = (await json(request(ROUTES.task).end())) as Task;
  confine(task.mounts);
  for (const [file, content] of Object.entries(task.files)) put(file, Buffer.from(content, 'base64'));
  put(NO_PROGRAMS, noPrograms);
  mkdirSync(TMPDIR);

  const proxy = await offerProxy();
  const env = { PATH: task.path ?? process.env.PATH, HOME, TMPDIR, LANG: 'C.UTF-8', ...proxy.env, ...task.env };
  for (const step of task.steps) {
    if (step.isOffline) proxy.close();
    const failure = await run(step, task.cwd, env);
    if (failure) return void request(ROUTES.failure).end(JSON.stringify(failure));
  }
  proxy.close();
  await pipeline(tarOf(finish(task)), request(ROUTES.packages));
}

async function offerProxy(): Promise<{ env: Record<string, string>; close(): void }> {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    join(socket, request(ROUTES.proxy));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const names = ['http_proxy', 'https_proxy', 'HTTP_PROXY', 'HTTPS_PROXY', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'];
  return {
    env: { ...Object.fromEntries(names.map((name) => [name, address])), NODE_USE_ENV_PROXY: '1' },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function run(
  { argv: [program = '', ...args] }: Step,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<StepFailure | undefined> {
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  const record = (text: Buffer): void => {
    output = `${output}${text}`.slice(-MAX_OUTPUT);
  };
  child.stdout.on('data', record);
  child.stderr.on('data', record);
  return once(child, 'close').then(
    ([code, signal]) => (code === 0 ? undefined : { program, output: output.trim() || `exit ${code ?? signal}` }),
    (error) => ({ program, output: error.code === 'ENOENT' ? undefined : messageOf(error) }),
  );
}

// The kernel ends every other process in the sandbox with this one, so nothing outlives the host.
process.stdin.on('end', () => process.exit());
install().catch((error) => {
  console.error(messageOf(error));
  process.exit(1);
});
