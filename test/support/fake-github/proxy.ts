import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { FakeGitHub } from './server.ts';

/** Loopback, spelt so that a client does not take it for an address that needs no proxy. */
const PROXIED_HOST = '[::ffff:7f00:1]';

/** A proxy that notes each host that it is asked for. It connects to the fake, and refuses any other. */
export async function proxyTo(github: FakeGitHub) {
  const { port } = new URL(github.serverUrl);
  const target = `${PROXIED_HOST}:${port}`;
  const asked: string[] = [];
  const server = createServer().on('connect', ({ url = '' }, client) => {
    asked.push(url);
    if (url !== target) return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(port), '127.0.0.1'), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  // Git would take even the fake's own address to the proxy.
  const env = { http_proxy: address, https_proxy: address, no_proxy: '127.0.0.1' };
  return { asked, serverUrl: `http://${target}`, env };
}
