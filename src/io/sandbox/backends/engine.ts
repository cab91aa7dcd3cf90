// The command-line client of Docker or Podman: running it, and reading its failures.
import { execFile, spawnSync } from 'node:child_process';
import { pipeline } from 'node:stream/promises';
import type { Backend } from '../types.ts';

/** The client's path, and the options that go before its command. */
export type Engine = [program: string, ...options: string[]];

interface RunOptions {
  timeout?: number;
  input?: AsyncIterable<Buffer>;
}

/** What a client prints around its reason: pointers to its help, warnings, and a build's progress. */
const NOISE = /^((See|Run) '.*--help'|WARN|time=".*" level=warn|DEPRECATED|#\d+ (?!ERROR)|-+$)/;
const MAX_REASON_LINES = 3;

const NO_PERMISSION =
  /permission denied while trying to connect|(dial unix|open \/\/).*(permission denied|Access is denied)/i;
const NOT_RUNNING = /(cannot|failed to|unable to) connect to (the )?(docker|podman)|error during connect/i;
/** An engine that answers, and refuses the client's certificate or has a bad one, is running. */
const BAD_CERTIFICATE = /x509|tls:/;

export function run(
  [program, ...options]: Engine,
  args: string[],
  { timeout = 900_000, input }: RunOptions = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const { stdin } = execFile(
      program,
      [...options, ...args],
      { timeout, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        reject(
          new Error(
            stderr.trim() || (error.killed ? `its engine did not answer in ${timeout / 1000} s` : error.message),
          ),
        );
      },
    );
    // A client that stops reading says why on stderr.
    if (input && stdin) pipeline(input, stdin).catch((error) => error.path !== undefined && reject(error));
  });
}

export const removal = (container: string): string[] => ['rm', '--force', '--volumes', container];

/** Synchronous, so that it can run as the process exits. */
export function removeNow([program, ...options]: Engine, container: string): void {
  spawnSync(program, [...options, ...removal(container)], { stdio: 'ignore', timeout: 20_000 });
}

/** A back end's own words for a failure, on one line. */
export function reasonIn(output: string): string {
  const lines = output.split('\n').flatMap((line) => line.trim() || []);
  const telling = lines.filter((line) => !NOISE.test(line));
  return (telling.length > 0 ? telling : lines)
    .slice(-MAX_REASON_LINES)
    .join(' ')
    .replace(/^(docker|Error): /, '');
}

/** For a client that is installed but cannot reach its engine. `state` follows the back end's name. */
export function whyUnreachable(backend: Backend, reason: string): { state: string; remedy: string } | undefined {
  if (NO_PERMISSION.test(reason)) {
    const remedy = `Let this user open ${backend}'s socket, usually by joining the group that owns it and logging in again`;
    return { state: 'denies this user permission', remedy };
  }
  if (!NOT_RUNNING.test(reason) || BAD_CERTIFICATE.test(reason)) return undefined;
  return { state: 'is installed but not running', remedy: howToStart(backend) };
}

function howToStart(backend: Backend): string {
  const variable = backend === 'docker' ? 'DOCKER_HOST' : 'CONTAINER_HOST';
  if (process.env[variable]) return `Start the engine that ${variable} names, or correct that variable`;
  if (backend === 'podman') return 'Start it: podman machine start';
  if (process.platform !== 'linux') return 'Start Docker Desktop, or the virtual machine that runs Docker';
  return `Start it: ${process.getuid?.() === 0 ? '' : 'sudo '}systemctl start docker`;
}
