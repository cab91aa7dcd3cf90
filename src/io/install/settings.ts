// What the person who runs hookproof has set up for package managers: registries, a proxy and certificates.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { rootCertificates } from 'node:tls';
import { getProxyUrl } from '@actions/http-client';

export const PUBLIC_REGISTRY = 'https://registry.npmjs.org/';
const PUBLIC_INDEX = 'https://pypi.org/simple/';
/** A company's network may give these names a private address. */
const PUBLIC_ADDRESSES = [PUBLIC_REGISTRY, PUBLIC_INDEX, 'https://files.pythonhosted.org/'];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[\s\w+/=]+-----END CERTIFICATE-----/g;
const SYSTEM_CERTIFICATES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt'];

/** All of it goes into the sandbox, so it holds no credential. */
export interface Registries {
  npm: string;
  /** By scope, such as `@acme`. */
  scopes: Record<string, string>;
  python: string;
}

export interface NetworkSettings {
  registries: Registries;
  /** Addresses whose host and port may be reached even at a private address. */
  trusted: string[];
  certificates: string;
  /** Used on the host only, so it may have a password. */
  proxyFor(url: URL): URL | undefined;
}

export function readNetworkSettings(): NetworkSettings {
  const { env } = process;
  const fromEnv = Object.entries(env).flatMap(([name, value]): [string, string][] =>
    /^npm_config_/i.test(name) && value ? [[name.slice(11).toLowerCase().replaceAll('_', '-'), value]] : [],
  );
  const userconfig = Object.fromEntries(fromEnv).userconfig ?? path.join(homedir(), '.npmrc');
  const npm = { ...parseIni(textOf(userconfig)), ...Object.fromEntries(fromEnv) };
  const pipFiles = [
    '/etc/pip.conf',
    `${homedir()}/.pip/pip.conf`,
    `${homedir()}/.config/pip/pip.conf`,
    env.PIP_CONFIG_FILE,
  ];
  const pip = parseIni(pipFiles.map(textOf).join('\n'));
  const indexes = [env.PIP_INDEX_URL, env.UV_DEFAULT_INDEX, env.UV_INDEX_URL, pip['index-url']].flatMap(addressOf);
  const registries = {
    npm: addressOf(npm.registry)[0] ?? PUBLIC_REGISTRY,
    scopes: scopesIn(npm),
    python: indexes[0] ?? PUBLIC_INDEX,
  };
  const bundles = [
    env.NODE_EXTRA_CA_CERTS,
    env.SSL_CERT_FILE,
    env.REQUESTS_CA_BUNDLE,
    env.PIP_CERT,
    npm.cafile,
    pip.cert,
  ];
  // Certificates alone: such a file may hold a private key too.
  const extra = [...bundles, ...SYSTEM_CERTIFICATES].flatMap((file) => textOf(file).match(CERTIFICATE) ?? []);
  const [npmProxy] = [npm['https-proxy'], npm.proxy].filter((address) => URL.canParse(address ?? ''));
  return {
    registries,
    trusted: [...PUBLIC_ADDRESSES, registries.npm, ...Object.values(registries.scopes), ...indexes],
    certificates: `${[...new Set([...rootCertificates, ...extra])].join('\n')}\n`,
    proxyFor(url) {
      const isExempt = `${npm.noproxy ?? ''},${env.no_proxy ?? env.NO_PROXY ?? ''}`
        .split(/[\s,]+/)
        .some((end) => end && url.hostname.endsWith(end));
      const proxy = getProxyUrl(url.href) || (isExempt ? undefined : npmProxy);
      return proxy ? new URL(proxy) : undefined;
    },
  };
}

/** The `key = value` lines of an `.npmrc` or a `pip.conf`. */
export function parseIni(text: string): Record<string, string> {
  const lines = text.split(/\r?\n/).flatMap((line): [string, string][] => {
    const [, key, value = ''] = /^\s*([^\s#;=]+)\s*=(.*)$/.exec(line) ?? [];
    return key ? [[key, value.trim().replace(/^(["'])(.*)\1$/, '$2')]] : [];
  });
  return Object.fromEntries(lines);
}

export function scopesIn(npmrc: Record<string, string>): Record<string, string> {
  const entries = Object.entries(npmrc).flatMap(([key, value]) => {
    const scope = /^(@[\w.-]+):registry$/.exec(key)?.[1];
    return scope ? addressOf(value).map((address) => [scope, address]) : [];
  });
  return Object.fromEntries(entries);
}

/** A registry's address with no user, password or query, or nothing if it is none. */
export function addressOf(text: unknown): string[] {
  if (typeof text !== 'string' || !/^https?:/i.test(text) || !URL.canParse(text)) return [];
  const { origin, pathname } = new URL(text);
  return [`${origin}${pathname.replace(/\/?$/, '/')}`];
}

function textOf(file: string | undefined): string {
  try {
    return readFileSync(file ?? '', 'utf8');
  } catch {
    return '';
  }
}
