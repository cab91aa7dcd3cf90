import { GitHubError, type Octokit } from './client.ts';

export interface QueryError {
  type?: string;
  message: string;
  path?: (string | number)[];
}

/** GraphQL can give part of the data beside its errors. With no data there is always an error. */
export interface QueryResult<Data> {
  data?: Data | null;
  errors: QueryError[];
  /** Set if the request itself failed. It is then the only one of the `errors`. */
  failure?: GitHubError;
}

/** Who a workflow's own token acts as. */
export const WORKFLOW_AUTHOR = 'github-actions[bot]';

export async function runQuery<Data>(
  github: Octokit,
  query: string,
  variables: Record<string, unknown> = {},
): Promise<QueryResult<Data>> {
  try {
    const data = await github.graphql<Data | undefined>(query, variables);
    if (!data) throw new GitHubError("The server's answer is not GitHub's. Check its address.", 200);
    return { data, errors: [] };
  } catch (error) {
    if (error instanceof GitHubError) return { errors: [{ message: error.message }], failure: error };
    const { data, errors } = error as Partial<QueryResult<Data>>;
    if (!errors) throw error;
    return { data, errors };
  }
}

/** The login that the token acts as. */
export async function viewerOf(github: Octokit): Promise<string> {
  const { data, errors, failure } = await runQuery<{ viewer: { login: string } }>(github, 'query { viewer { login } }');
  if (data?.viewer) return data.viewer.login;
  throw new GitHubError(`Could not ask GitHub who the token belongs to: ${errors[0]?.message}`, failure?.status ?? 200);
}
