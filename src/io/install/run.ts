// One install, as the host sees it: it starts the sandbox, serves it, and trusts nothing that it sends.
import { createServer, type ServerHttp2Stream } from 'node:http2';
import { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { debug } from '../../core/debug.ts';
import { oneLine } from '../../core/text/plain.ts';
import type { Driver } from '../sandbox/driver.ts';
import type { Layout } from '../sandbox/layout.ts';
import installer from './inside/main.ts?program';
import { DownloadProxy } from './proxy.ts';
import type { NetworkSettings } from './settings.ts';
import { INSTALL_LIMITS, ROUTES, type StepFailure, type Task } from './task.ts';
import { type Destination, unpack } from './unpack.ts';

const MAX_REASON = 300;
const ERROR_LINE = /error|ERR_|×|YN00(01|1\d|[2-4]\d|8\d)/i;
const NOT_A_REASON = /^npm error (code|errno|A complete log)|^\W*(npm )?warn|^\s+at /i;

export class MissingProgramError extends Error {}

export interface InstallRun {
  driver: Driver;
  layout: Layout;
  task: Task;
  network: NetworkSettings;
  destination: Destination;
}

/** Rejects with the reason. By the time it settles, nothing more is written. */
export async function runInstall({ driver, layout, task, network, destination }: InstallRun): Promise<void> {
  const limitMs = INSTALL_LIMITS.ms;
  const sandbox = await driver.start(layout, installer);
  const proxy = new DownloadProxy(network);
  const connection = Duplex.from({ readable: sandbox.stdout, writable: sandbox.stdin });
  let timer: NodeJS.Timeout | undefined;
  let unpacking: Promise<void> | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`it took longer than ${limitMs / 1000} s`)), limitMs);
      void sandbox.ended.then(async () => reject(new Error(await sandbox.whyItEnded())));
      const routes = new Map<string | undefined, (stream: ServerHttp2Stream) => unknown>([
        [ROUTES.task, (stream) => stream.end(JSON.stringify(task))],
        [ROUTES.proxy, (stream) => proxy.accept(stream)],
        [ROUTES.packages, (stream) => (unpacking ??= unpack(stream, destination).then(resolve, reject))],
        [
          ROUTES.failure,
          (stream) =>
            json(stream)
              .then((failure) => errorOf(failure as StepFailure, proxy))
              .then(reject, reject),
        ],
      ]);
      const server = createServer({ maxSessionMemory: 512 }).on('stream', (stream: ServerHttp2Stream, headers) => {
        stream.on('error', () => {});
        if (stream.destroyed) return;
        stream.respond();
        routes.get(headers[':path'])?.(stream);
      });
      server.emit(
        'connection',
        connection.on('error', () => {}),
      );
    });
  } finally {
    clearTimeout(timer);
    proxy.close();
    sandbox.destroy();
    connection.destroy();
    await Promise.all([sandbox.ended, unpacking]);
  }
}

function errorOf({ program, output }: StepFailure, { problem }: DownloadProxy): Error {
  if (output === undefined) return new MissingProgramError(program);
  debug(() => `install: ${program} failed: ${output.slice(-1900)}`);
  const lines = output.split('\n').filter((line) => /\w/.test(line) && !NOT_A_REASON.test(line));
  const first = lines.findIndex((line) => ERROR_LINE.test(line));
  const said = oneLine(
    lines
      .slice(first < 0 ? -3 : first)
      .slice(0, 3)
      .map((line) => line.trim())
      .join(' '),
    MAX_REASON,
  );
  return new Error(`${problem ? `${problem}, and ` : ''}${program} said: ${said}`);
}
