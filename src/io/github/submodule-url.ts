import { posix } from 'node:path';
import type { Remote } from './fetch.ts';

const WITH_SCHEME = /^(?:https?|ssh|git):\/\/(?:[^/@]*@)?([^/:@]+)(?::\d+)?\/(.*)$/i;
const LIKE_SCP = /^(?:[^/:@]+@)?([^/:@]+):\/?(.*)$/;
const REPOSITORY = /^([\w-]+\/(?!\.+(?:git)?\/*$)[\w.-]+?)(?:\.git)?\/*$/;

/**
 * Where a submodule is fetched from, if its URL names a repository on its parent's server. Only that name is taken from
 * the URL, which anyone who can commit may write.
 */
export function submoduleRemote(url: string, parent: Remote): Remote | undefined {
  const [, host, path] = WITH_SCHEME.exec(url) ?? LIKE_SCP.exec(url) ?? [];
  const isOnServer = host?.toLowerCase() === new URL(parent.serverUrl).hostname;
  const named = /^\.\.?\//.test(url) ? posix.join(parent.name, url) : isOnServer && path;
  const name = REPOSITORY.exec(named || '')?.[1];
  if (!name) return undefined;
  // A hook can print what was fetched into its repository's report, whose readers must be trusted with it.
  const ownerOf = (repository: string): string => posix.dirname(repository).toLowerCase();
  const mayUseToken = parent.isPrivate && ownerOf(name) === ownerOf(parent.name);
  return { ...parent, name, token: mayUseToken ? parent.token : undefined };
}
