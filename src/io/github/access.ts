import { messageOf, UserError } from '../../core/errors.ts';
import { type App, appTokens, type Grant } from './app.ts';
import { connect, isRateLimited, isTransient, type Octokit } from './client.ts';
import { type Addresses, addresses } from './server.ts';

const INSTALLATION_TOKEN_PREFIX = 'ghs_';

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
export interface Access extends Addresses {
  owner: string;
  github: Octokit;
  token(): Promise<string>;
  grant(): Promise<Grant>;
}

export function accessTo(owner: string, options: AccessOptions): Access {
  if (!/^\w[\w.-]*$/.test(owner)) {
    throw new UserError(`${JSON.stringify(owner)} is not the name of an organisation or a user, such as acme.`);
  }
  const { serverUrl, apiUrl } = addresses(options.githubUrl);
  const credentials = credentialsOf(owner, apiUrl, options);
  const token = async (): Promise<string> => (await credentials()).token;
  const github = connect({ token, apiUrl, onWait: options.onWait });
  const grant = async (): Promise<Grant> => (await credentials()).grant ?? grantOfToken(github, await token());
  return { owner, serverUrl, apiUrl, github, token, grant };
}

function credentialsOf(
  owner: string,
  apiUrl: string,
  options: AccessOptions,
): () => Promise<{ token: string; grant?: Grant }> {
  const { app: { id, privateKey } = {}, writesIssues, onToken, onWait } = options;
  if (id && privateKey) return appTokens({ id, privateKey }, { owner, apiUrl, writesIssues, onToken, onWait });
  if (id || privateKey) throw new UserError(`A GitHub App needs its ${id ? 'private key' : 'id'} too.`);
  const token = options.token?.trim();
  if (!token)
    throw new UserError("GitHub lists nothing without a token. Set GITHUB_TOKEN, or give an App's id and key.");
  return async () => ({ token });
}

/** An earlier step may have made the token for an App. Of a person's token, GitHub does not say what it leaves out. */
async function grantOfToken(github: Octokit, token: string): Promise<Grant> {
  if (!token.startsWith(INSTALLATION_TOKEN_PREFIX)) return {};
  try {
    const { data } = await github.apps.listReposAccessibleToInstallation({ per_page: 1 });
    return { seesOnlySelected: data.repository_selection === 'selected' };
  } catch (error) {
    if (!isTransient(error) && !isRateLimited(error)) return {};
    throw new UserError(`Could not ask GitHub which repositories the token can see: ${messageOf(error)}`);
  }
}
