import { messageOf } from '../core/errors.ts';
import { EXECUTABLE_MODE, FILE_MODE } from '../io/git/objects.ts';
import { blobReader, decode } from '../io/github/blobs.ts';
import { type Connection, connect, isRateLimited, SHORT_WAIT_MS, statusOf } from '../io/github/client.ts';
import { addresses } from '../io/github/server.ts';
import { MEBIBYTE } from '../io/units.ts';
import { LIMITS } from './limits.ts';
import type { PolicySource } from './source.ts';

export function githubSource(
  { owner, repo, ref }: { owner: string; repo: string; ref: string },
  { token, apiUrl = addresses().apiUrl, maxWaitMs = SHORT_WAIT_MS, onWait }: Partial<Connection>,
): PolicySource {
  const github = connect({ token, apiUrl, maxWaitMs, onWait });
  const { git, repos } = github.rest;
  const readerOf = blobReader(github, { owner, repo }, Boolean(token));
  const explain = (error: unknown): never => {
    throw new Error(reasonOf(error, new URL(apiUrl).host, Boolean(token)));
  };
  // The contents API does not say which files are executable; the tree does.
  let tree: ReturnType<typeof git.getTree> | undefined;

  return {
    async read(path) {
      const { data } = await repos.getContent({ owner, repo, path, ref }).catch(explain);
      if (Array.isArray(data) || data.type !== 'file') throw new Error(`${path} is not a file`);
      if (data.size > LIMITS.policyBytes) throw new Error(`it is larger than ${LIMITS.policyBytes / 1024} KiB`);
      return decode(data);
    },

    async filesAt(wanted) {
      tree ??= git.getTree({ owner, repo, tree_sha: ref, recursive: 'true' });
      const { data } = await tree.catch(explain);
      if (data.truncated) throw new Error(`${owner}/${repo} has too many files for GitHub to list`);
      return data.tree
        .filter(({ type, path }) => type !== 'tree' && (wanted === '.' || `${path}/`.startsWith(`${wanted}/`)))
        .map(({ path, mode, sha, size = 0 }) => {
          if (![FILE_MODE, EXECUTABLE_MODE].includes(mode))
            throw new Error(`${path} is a link or a submodule, not a file`);
          if (size > LIMITS.baselineBytes)
            throw new Error(`${path} is larger than ${LIMITS.baselineBytes / MEBIBYTE} MiB`);
          const read = readerOf(sha);
          return { path, executable: mode === EXECUTABLE_MODE, read: () => read().catch(explain) };
        });
    },
  };
}

function reasonOf(error: unknown, host: string, hasToken: boolean): string {
  if (statusOf(error) === 404) {
    return (
      `${host} answered 404. Check the name and the ref; a private repository needs a token that can read its ` +
      "contents, in GITHUB_TOKEN or the Action's `policy-token`"
    );
  }
  if (statusOf(error) === 401) return `${host} rejected the token. If it is for another server, give --github-url`;
  if (!isRateLimited(error)) return messageOf(error).replace(/\.$/, '');
  const advice = hasToken ? 'Try again when it resets, within the hour' : 'A token in GITHUB_TOKEN has a higher one';
  return `GitHub's rate limit is used up. ${advice}`;
}
