// Which GitHub server a token is for. Only the user can say: nothing in a repository ever chooses it.
import { UserError } from '../../core/errors.ts';

export interface Addresses {
  serverUrl: string;
  apiUrl: string;
}

export const GITHUB_COM = 'https://github.com';

const CLOUD_HOST = /^(api\.)?(github\.com|[\w-]+\.ghe\.com)$/;

/** Either address gives the other, so that one server's token never goes to another by default. */
export function addresses(githubUrl?: string, env: NodeJS.ProcessEnv = process.env): Addresses {
  const api = env.GITHUB_API_URL ? parseUrl(env.GITHUB_API_URL).href.replace(/\/+$/, '') : undefined;
  const ofVariables = serverOf(env.GITHUB_SERVER_URL || api || GITHUB_COM);
  const serverUrl = githubUrl === undefined ? ofVariables : serverOf(githubUrl);
  if (api && serverUrl === ofVariables) return { serverUrl, apiUrl: api };
  const { host } = new URL(serverUrl);
  return { serverUrl, apiUrl: CLOUD_HOST.test(host) ? `https://api.${host}` : `${serverUrl}/api/v3` };
}

/** Whether the user has named a server, rather than left it to the default. */
export function isServerNamed(githubUrl?: string): boolean {
  return Boolean(githubUrl || process.env.GITHUB_SERVER_URL || process.env.GITHUB_API_URL);
}

export function tokenInEnvironment(): string | undefined {
  return process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
}

/** Takes the address of the site or of its API. */
function serverOf(address: string): string {
  const { host, origin } = parseUrl(address);
  return CLOUD_HOST.test(host) ? origin.replace('//api.', '//') : origin;
}

function parseUrl(text: string): URL {
  if (URL.canParse(text) && /^https?:/.test(text)) return new URL(text);
  throw new UserError(
    `${JSON.stringify(text)} is not the address of a GitHub server, such as https://github.example.com.`,
  );
}
