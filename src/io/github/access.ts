import { UserError } from '../../core/errors.ts';
import { type App, appTokens } from './app.ts';
import { connect, type Octokit } from './client.ts';

export interface AccessOptions {
  token?: string;
  /** Used in place of `token`. */
  app?: Partial<App>;
  /** The site, such as `https://github.example.com`. By default, the one that the workflow's variables name. */
  githubUrl?: string;
  writesIssues?: boolean;
  onToken?: (token: string) => void;
  onWait?: (text: string) => void;
}

/** The server, client and token for one organisation or user. */
export interface Access {
  owner: string;
  serverUrl: string;
  apiUrl: string;
  github: Octokit;
  token(): Promise<string>;
}

export function accessTo(owner: string, options: AccessOptions): Access {
  if (!/^\w[\w.-]*$/.test(owner)) {
    throw new UserError(`${JSON.stringify(owner)} is not the name of an organisation or a user, such as acme.`);
  }
  const { serverUrl, apiUrl } = addresses(options.githubUrl, process.env);
  const token = tokenSource(owner, apiUrl, options);
  return { owner, serverUrl, apiUrl, token, github: connect({ token, apiUrl, onWait: options.onWait }) };
}

function tokenSource(owner: string, apiUrl: string, options: AccessOptions): Access['token'] {
  const { app: { id, privateKey } = {}, writesIssues, onToken } = options;
  if (id && privateKey) return appTokens({ id, privateKey }, { owner, apiUrl, writesIssues, onToken });
  if (id || privateKey) throw new UserError(`A GitHub App needs its ${id ? 'private key' : 'id'} too.`);
  const token = options.token?.trim();
  if (!token)
    throw new UserError("GitHub lists nothing without a token. Set GITHUB_TOKEN, or give an App's id and key.");
  if (/[^!-~]/.test(token)) throw new UserError('The token holds a space or a character that no token has.');
  return async () => token;
}

/** Either address gives the other, so that one server's token never goes to another by default. */
export function addresses(githubUrl: string | undefined, env: NodeJS.ProcessEnv): Pick<Access, 'serverUrl' | 'apiUrl'> {
  const api = !githubUrl && env.GITHUB_API_URL ? parseUrl(env.GITHUB_API_URL) : undefined;
  const isCloud = (host: string): boolean => /^(api\.)?(github\.com|[\w-]+\.ghe\.com)$/.test(host);
  const serverOfApi = api && (isCloud(api.host) ? api.origin.replace('//api.', '//') : api.origin);
  const server = parseUrl(githubUrl || env.GITHUB_SERVER_URL || serverOfApi || 'https://github.com');
  const derived = isCloud(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
  return { serverUrl: server.origin, apiUrl: api ? api.href.replace(/\/+$/, '') : derived };
}

function parseUrl(text: string): URL {
  if (URL.canParse(text) && /^https?:/.test(text)) return new URL(text);
  throw new UserError(
    `${JSON.stringify(text)} is not the address of a GitHub server, such as https://github.example.com.`,
  );
}
