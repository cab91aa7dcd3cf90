// An install's only way out. A lock file can name any address, so this keeps it from the machine and its network.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once, setMaxListeners } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { BlockList, connect, type TcpNetConnectOpts } from 'node:net';
import { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../../core/errors.ts';
import type { NetworkSettings } from './settings.ts';
import { join } from './streams.ts';

const NOT_PUBLIC = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12
  192.0.0.0/24 192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 ::/96 64:ff9b::/32 2001::/32 2002::/16 fc00::/6`;
const notPublic = new BlockList();
for (const [address = '', bits] of NOT_PUBLIC.split(/\s+/).map((range) => range.split('/'))) {
  notPublic.addSubnet(address, Number(bits), familyOf(address));
}

export function isPublic(address: string): boolean {
  return !notPublic.check(address, familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}

/** An HTTP proxy that listens nowhere: it is handed its connections. */
export class DownloadProxy {
  /** Why it did not pass a request on, the first time. */
  problem?: string;
  readonly #server = http.createServer();
  readonly #ended = new AbortController();
  /** Some managers connect anew for each package. */
  readonly #addresses = new Map<string, Promise<LookupAddress[]>>();

  constructor(private readonly settings: NetworkSettings) {
    setMaxListeners(0, this.#ended.signal);
    this.#server.on('request', (request, response) => {
      this.#forward(request, response).catch((error) => {
        this.problem ??= messageOf(error);
        if (response.headersSent) response.destroy();
        else response.writeHead(403).end();
      });
    });
    this.#server.on('connect', ({ url }, client: Duplex, head: Buffer) => {
      this.#tunnel(`https://${url}`).then(
        (server) => {
          client.write('HTTP/1.1 200 OK\r\n\r\n');
          server.write(head);
          join(client, server);
        },
        (error) => {
          this.problem ??= messageOf(error);
          client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
        },
      );
    });
  }

  accept(connection: Duplex): void {
    // The server takes over the handle of a native stream, which it cannot share with HTTP/2.
    const plain = Duplex.from({ readable: connection, writable: connection });
    this.#server.emit(
      'connection',
      plain.on('error', () => {}),
    );
  }

  close(): void {
    this.#ended.abort();
  }

  async #forward(
    { url: address = '', method, headers }: http.IncomingMessage,
    response: http.ServerResponse,
  ): Promise<void> {
    const url = new URL(address);
    if (url.protocol !== 'http:' || (method !== 'GET' && method !== 'HEAD')) return void response.writeHead(405).end();
    const route = await this.#routeTo(url);
    const options = { method, headers: { accept: headers.accept ?? '*/*', host: url.host } };
    const request =
      route instanceof URL
        ? this.#askProxy(route, { ...options, path: url.href })
        : http.request({ ...options, path: url.pathname + url.search, createConnection: () => connect(route) });
    const [answer] = (await once(request.on('error', () => {}).end(), 'response')) as [http.IncomingMessage];
    await pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers)).catch(() => {});
  }

  async #tunnel(address: string): Promise<Duplex> {
    const url = new URL(address);
    const route = await this.#routeTo(url);
    if (!(route instanceof URL)) {
      const socket = connect(route);
      await once(socket, 'connect');
      return socket;
    }
    const path = endpointOf(url);
    const request = this.#askProxy(route, { method: 'CONNECT', path, headers: { host: path } });
    const [{ statusCode }, socket, head] = await once(request.end(), 'connect');
    socket.unshift(head);
    if (statusCode === 200) return socket;
    socket.destroy();
    throw new Error(`the proxy answered ${statusCode} for ${url.host}`);
  }

  /** The operator's proxy, or else a connection to the very addresses that were checked. */
  async #routeTo(url: URL): Promise<URL | TcpNetConnectOpts> {
    const proxy = this.settings.proxyFor(url);
    const host = hostOf(url);
    // Behind a proxy, the machine may be able to look up no outside name.
    const addresses = this.#addresses.get(host) ?? lookup(host, { all: true });
    this.#addresses.set(host, addresses);
    const found = await addresses.catch(() => {
      this.#addresses.delete(host);
      if (proxy) return [];
      throw new Error(`${host} cannot be looked up`);
    });
    if (
      !this.settings.trusted.some((each) => endpointOf(new URL(each)) === endpointOf(url)) &&
      !found.every(({ address }) => isPublic(address))
    ) {
      throw new Error(`${url.host} is on a private network, and is not this machine's registry`);
    }
    const port = portOf(url);
    return (
      proxy ?? {
        host,
        port,
        autoSelectFamily: true,
        signal: this.#ended.signal,
        lookup: (_, __, give) => give(null, found),
      }
    );
  }

  #askProxy(proxy: URL, options: http.RequestOptions): http.ClientRequest {
    const user = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64');
    const headers = { ...options.headers, ...(proxy.username && { 'proxy-authorization': `Basic ${user}` }) };
    const place = { host: hostOf(proxy), servername: hostOf(proxy), port: proxy.port, ca: this.settings.certificates };
    return (proxy.protocol === 'https:' ? https : http).request({
      ...options,
      ...place,
      headers,
      agent: false,
      signal: this.#ended.signal,
    });
  }
}

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');
const portOf = ({ port, protocol }: URL): number => Number(port || (protocol === 'http:' ? 80 : 443));
const endpointOf = (url: URL): string => `${url.hostname}:${portOf(url)}`;
