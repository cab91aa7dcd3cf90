import { messageOf } from '../core/errors.ts';
import { EXECUTABLE_MODE, FILE_MODE } from '../io/git/objects.ts';
import { connect, statusOf } from '../io/github/client.ts';
import { MEBIBYTE } from '../io/units.ts';
import { LIMITS } from './limits.ts';
import type { PolicySource } from './source.ts';

export function githubSource(
  { owner, repo, ref }: { owner: string; repo: string; ref: string },
  { token, apiUrl }: { token?: string; apiUrl?: string },
): PolicySource {
  const { git, repos } = connect({ token, apiUrl }).rest;
  const decode = ({ content }: { content: string }): string => Buffer.from(content, 'base64').toString();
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
          const read = async (): Promise<string> =>
            decode((await git.getBlob({ owner, repo, file_sha: sha }).catch(explain)).data);
          return { path, executable: mode === EXECUTABLE_MODE, read };
        });
    },
  };
}

function explain(error: unknown): never {
  const hidden =
    'GitHub answered 404. Check the name and the ref; a private repository needs a token that can read its contents';
  throw new Error(statusOf(error) === 404 ? hidden : messageOf(error).replace(/\.$/, ''));
}
