import { messageOf } from '../core/errors.ts';
import { connect } from '../io/github/client.ts';
import { LIMITS } from './limits.ts';
import type { Source } from './source.ts';

const MODES = { executable: '100755', plain: '100644' };

export function githubSource(
  { owner, repo, ref }: { owner: string; repo: string; ref: string },
  { token, apiUrl }: { token?: string; apiUrl?: string },
): Source {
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
          if (!Object.values(MODES).includes(mode)) throw new Error(`${path} is a link or a submodule, not a file`);
          if (size > LIMITS.baselineBytes)
            throw new Error(`${path} is larger than ${LIMITS.baselineBytes / 2 ** 20} MiB`);
          const read = async (): Promise<string> =>
            decode((await git.getBlob({ owner, repo, file_sha: sha }).catch(explain)).data);
          return { path, executable: mode === MODES.executable, read };
        });
    },
  };
}

function explain(error: { status?: number }): never {
  const hidden =
    'GitHub answered 404. Check the name and the ref; a private repository needs a token that can read its contents';
  throw new Error(error.status === 404 ? hidden : messageOf(error).replace(/\.$/, ''));
}
