// Reads many small files of one repository for the price of one request.
import { isBlob } from '../git/blob-id.ts';
import type { Octokit } from './client.ts';
import { runQuery } from './graphql.ts';

interface Repository {
  owner: string;
  repo: string;
}

type Texts = { repository: Record<string, { text?: string | null } | null> | null };

const BLOBS_IN_QUERY = 100;

/** Names a blob that may be needed, and gives the function that reads it. */
export type BlobReader = (id: string) => () => Promise<string>;

/** A read brings along other blobs that were named. GraphQL needs a token: without one, each blob is a request. */
export function blobReader(github: Octokit, repository: Repository, hasToken: boolean): BlobReader {
  const unasked = new Set<string>();
  const texts = new Map<string, string>();

  async function read(id: string): Promise<string> {
    if (hasToken && unasked.delete(id)) {
      const ids = [id, ...unasked].slice(0, BLOBS_IN_QUERY);
      for (const each of ids) unasked.delete(each);
      for (const [each, text] of await queryTexts(github, repository, ids)) texts.set(each, text);
    }
    return texts.get(id) ?? decode((await github.git.getBlob({ ...repository, file_sha: id })).data);
  }

  return (id) => {
    unasked.add(id);
    return () => read(id);
  };
}

export function decode({ content }: { content: string }): string {
  return Buffer.from(content, 'base64').toString();
}

/** GraphQL cuts a long text short and has none for a binary file, so a text counts only if it has the blob's id. */
async function queryTexts(github: Octokit, repository: Repository, ids: string[]): Promise<[string, string][]> {
  const fields = ids.map((id, index) => `blob${index}: object(oid: ${JSON.stringify(id)}) { ... on Blob { text } }`);
  const query = `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
  const { data } = await runQuery<Texts>(github, query, { ...repository });
  return ids.flatMap((id, index) => {
    const text = data?.repository?.[`blob${index}`]?.text;
    return typeof text === 'string' && isBlob(Buffer.from(text), id) ? [[id, text]] : [];
  });
}
