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
  onWait?: (text: string) => void;
}

/** Where a token is known to fall short of what a scan asks for. */
export interface Grant {
  seesOnlySelected?: boolean;
  lacksIssues?: boolean;
}

interface InstallationToken {
  token: string;
  grant: Grant;
}

/** A token is renewed with a third of its life to spare, which outlasts any fetch that starts with it. */
const SHARE_USED = 2 / 3;
const TO_AUDIT = { contents: 'read', metadata: 'read' } as const;

/** Gives a live token of the App's installation on `owner`, with no more permissions than the scan needs. */
export function appTokens(app: App, options: Installation): () => Promise<InstallationToken> {
  const { owner, apiUrl, writesIssues, onToken, onWait } = options;
  const privateKey = readKey(app.privateKey);
  const id = /^\d+$/.test(app.id) ? Number(app.id) : app.id;
  const { apps } = connect({ apiUrl, onWait, token: async () => (await signAppToken({ id, privateKey })).token }).rest;
  let current: Promise<InstallationToken> | undefined;
  let renewAt = 0;

  async function createToken(): Promise<InstallationToken> {
    const { data: installation } = await apps.getOrgInstallation({ org: owner }).catch((error) => {
      if (statusOf(error) !== 404) throw error;
      return apps.getUserInstallation({ username: owner });
    });
    const grant: Grant = { seesOnlySelected: installation.repository_selection === 'selected' };
    const request = (issues?: 'write') =>
      apps.createInstallationAccessToken({
        installation_id: installation.id,
        permissions: { ...TO_AUDIT, issues },
        request: { retries: 3 },
      });
    const { data, headers } = await request(writesIssues ? 'write' : undefined).catch((error) => {
      // GitHub does not say which permission it refuses.
      if (statusOf(error) !== 422) throw error;
      requireToAudit(installation.permissions, owner);
      if (!writesIssues) throw error;
      grant.lacksIssues = true;
      return request();
    });
    // Both times are on GitHub's clock, which this machine's need not match.
    const life = Date.parse(data.expires_at) - (Date.parse(String(headers.date)) || Date.now());
    renewAt = Date.now() + life * SHARE_USED;
    onToken?.(data.token);
    return { token: data.token, grant };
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

function requireToAudit(granted: Record<string, string | undefined>, owner: string): void {
  const missing = Object.entries(TO_AUDIT).flatMap(([name, level]) => (granted[name] ? [] : `\`${name}: ${level}\``));
  if (missing.length === 0) return;
  throw new UserError(
    `It lacks ${missing.join(' and ')}. Add that to the App's permissions, and have an owner of ${owner} approve it.`,
  );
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
