import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { vi } from 'vitest';
import { scratchFolder } from '../../support/repository.ts';

// With a /run of its own, it meets nothing of an engine that the machine may have. It ends when its stdin does.
const SCRIPT = `set -e; cd "$0"
  mkdir -p /etc/docker; mount -t tmpfs none /etc/docker; mount -t tmpfs none /run
  mount --bind seen-instead unseen
  dockerd --data-root "$0/data" -H "unix://$0/sock" --group "$1" --userland-proxy=false --bridge=none \\
    --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false >&2 &
  read -r _ || true; kill $!; wait; rm -rf data`;

/** A real Docker engine, on a socket and folders of its own. In place of the folder `unseen` it sees `seenInstead`. */
export async function startDockerd() {
  const folder = scratchFolder();
  const [address, unseen, seenInstead] = [`unix://${folder}/sock`, `${folder}/unseen`, `${folder}/seen-instead`];
  for (const each of [unseen, seenInstead]) mkdirSync(each);
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n', 'env', `PATH=${process.env.PATH}`];
  const [program, ...args] = [...asRoot, 'unshare', '--mount', 'sh', '-c', SCRIPT, folder, `${process.getgid()}`];
  const child = spawn(program, args);
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => {
    log = `${log}${text}`.slice(-4000);
  });
  const answers = () =>
    spawnSync('docker', ['version'], { env: { ...process.env, DOCKER_HOST: address } }).status === 0;
  await vi.waitUntil(answers, { timeout: 60_000, interval: 300 }).catch(() => {
    child.stdin.end();
    throw new Error(`dockerd did not start:\n${log}`);
  });
  return {
    address,
    unseen,
    seenInstead,
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}
