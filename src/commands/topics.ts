// A clone does not hold its repository's topics, by which a policy's overrides can select it. GitHub does.
import { messageOf } from '../core/errors.ts';
import { addresses, isServerNamed, tokenInEnvironment } from '../io/github/server.ts';
import { readFromCheckout } from '../io/project/write.ts';
import type { RepositoryIdentity } from '../policy/layers.ts';
import { isRemotePolicy } from '../policy/load.ts';
import { type OrganisationPolicy, POLICY_FILE } from '../policy/types.ts';
import type { NamedFolder } from './batch/clones.ts';
import type { GitHubOptions } from './load-policy.ts';

export interface LookUpOptions extends GitHubOptions {
  onWarning?: (text: string) => void;
}

/** With `ssh.github.com`, and an alias of SSH's such as `github.com-work`. */
const ON_GITHUB_COM = /^(\w+\.)?github\.com(-[\w-]+)?$/i;

/** What the policy knows a clone by. GitHub is asked only if there is a token, and the answer can matter. */
export async function identityOf(
  { folder, policyName: name, host }: NamedFolder,
  organisation: OrganisationPolicy,
  { githubUrl, token = tokenInEnvironment(), onWait, onWarning }: LookUpOptions = {},
): Promise<RepositoryIdentity> {
  if (!host || !token || !(await maySelectByTopic(folder, organisation))) return { name };
  const unknown = (reason: string): RepositoryIdentity => {
    onWarning?.(`The topics of ${name} are not known, so no override by topic applies. ${reason}`);
    return { name };
  };
  // The token may be that other host's, and must not go to github.com unasked.
  if (!isServerNamed(githubUrl) && !isRemotePolicy(organisation.source) && !ON_GITHUB_COM.test(host)) {
    return unknown(`If ${host} is the GitHub server that the token is for, give --github-url.`);
  }

  const { connect, SHORT_WAIT_MS, statusOf } = await import('../io/github/client.ts');
  const github = connect({ token, apiUrl: addresses(githubUrl).apiUrl, maxWaitMs: SHORT_WAIT_MS, onWait });
  const [owner = '', repo = ''] = name.split('/');
  return github.repos.get({ owner, repo }).then(
    ({ data }) => ({ name, topics: data.topics?.toSorted() }),
    (error) => unknown(statusOf(error) === 404 ? 'The token cannot see it.' : messageOf(error)),
  );
}

/** The repository's own file has not been parsed yet, and a needless request does no harm. */
async function maySelectByTopic(folder: string, { file }: OrganisationPolicy): Promise<boolean> {
  if (file?.overrides.some(({ topics }) => topics.length > 0)) return true;
  return (await readFromCheckout(folder, POLICY_FILE).catch(() => undefined))?.includes('topics') ?? false;
}
