import { createPrivateKey } from 'node:crypto';
import signAppToken from 'universal-github-app-jwt';
import { messageOf, UserError } from '../../core/errors.ts';
import { connect, statusOf } from './client.ts';

export interface App {
  /** The App's id or its client id. */
  id: string;
  privateKey: string;
}

interface Installation {
  owner: string;
  apiUrl: string;
  writesIssues?: boolean;
  /** Called with each token before its first use, to mask it. */
  onToken?: (token: string) => void;
}

/** A token is renewed with a third of its life to spare, which outlasts any fetch that starts with it. */
const SHARE_USED = 2 / 3;

/** Gives a live token of the App's installation on `owner`, with no more permissions than the scan needs. */
export function appTokens(app: App, { owner, apiUrl, writesIssues, onToken }: Installation): () => Promise<string> {
  const privateKey = readKey(app.privateKey);
  const id = /^\d+$/.test(app.id) ? Number(app.id) : app.id;
  const { apps } = connect({ apiUrl, token: async () => (await signAppToken({ id, privateKey })).token }).rest;
  let current: Promise<string> | undefined;
  let renewAt = 0;

  async function createToken(): Promise<string> {
    const installation = await apps.getOrgInstallation({ org: owner }).catch((error) => {
      if (statusOf(error) !== 404) throw error;
      return apps.getUserInstallation({ username: owner });
    });
    const { data, headers } = await apps.createInstallationAccessToken({
      installation_id: installation.data.id,
      permissions: { contents: 'read', metadata: 'read', issues: writesIssues ? 'write' : undefined },
      request: { retries: 3 },
    });
    // Both times are on GitHub's clock, which this machine's need not match.
    const life = Date.parse(data.expires_at) - (Date.parse(String(headers.date)) || Date.now());
    renewAt = Date.now() + life * SHARE_USED;
    onToken?.(data.token);
    return data.token;
  }

  return () => {
    if (current && Date.now() < renewAt) return current;
    // Callers that come while the request is under way share it.
    renewAt = Number.POSITIVE_INFINITY;
    current = createToken().catch((error) => {
      current = undefined;
      const cause = statusOf(error) === 404 ? `It is not installed on ${owner}.` : messageOf(error);
      throw new UserError(`Could not get a token for the GitHub App ${app.id}: ${cause}`);
    });
    return current;
  };
}

function readKey(text: string): string {
  try {
    // Secret stores often keep the key on one line, with its breaks written as \n.
    const key = createPrivateKey(text.replaceAll('\\n', '\n').trim());
    return key.export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch {
    throw new UserError("The App's private key is not valid. Give the whole .pem file, with its BEGIN and END lines.");
  }
}
