import path from 'node:path';
import { shellWord } from '../core/shell/quote.ts';
import { addresses, GITHUB_COM } from '../io/github/server.ts';
import { isRemotePolicy } from '../policy/load.ts';

/** The options that decide how a repository is judged, as the user gave them. */
export interface Invocation {
  policy?: string;
  githubUrl?: string;
  image?: string;
}

/**
 * What a printed command needs to judge as this one did: text to append to it, or none.
 * It is to be run in `folder`. With no folder, a policy's path is made absolute.
 */
export function optionsToRepeat({ policy, githubUrl, image }: Invocation, folder?: string): string {
  const reference = policy?.trim();
  const isRemote = reference !== undefined && isRemotePolicy(reference);
  // The reader's shell lacks a workflow's variables, and would send this server's token to github.com.
  const server = isRemote || githubUrl ? addresses(githubUrl).serverUrl : GITHUB_COM;
  const values = {
    '--policy': reference && !isRemote ? pathFrom(folder, reference) : reference,
    '--github-url': server === GITHUB_COM ? undefined : server,
    '--image': image,
  };
  return Object.entries(values)
    .map(([option, value]) => (value ? ` ${option} ${shellWord(value)}` : ''))
    .join('');
}

/** Never in the form of a policy on GitHub. */
function pathFrom(folder: string | undefined, file: string): string {
  if (folder === undefined || path.isAbsolute(file)) return path.resolve(file);
  const relative = path.relative(folder, file).replaceAll(path.sep, '/');
  return isRemotePolicy(relative) ? `./${relative}` : relative;
}
