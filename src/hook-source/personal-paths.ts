import type { Files } from '../io/project/types.ts';
import { HOME } from '../io/sandbox/types.ts';

/** Homebrew on Linux and a Mac's shared folder have the same path for everybody. */
const PERSONAL = /(?<![\w$}).~/-])\/(root|(Users|home)\/(?!linuxbrew\/|Shared\/)[\w.-]+)(\/[\w.@+-]+)+/g;
const BELOW_HOME = /(?<=~|\$HOME"?|HOME\}"?)\/\w[\w.@+-]*(\/[\w.@+-]+)+/g;

/** The absolute paths in somebody's home folder that a text names. */
export function personalPaths(text: string): string[] {
  return (text.match(PERSONAL) ?? []).filter((path) => !path.startsWith(`${HOME}/`));
}

/** Under `~`, a file may be one that every developer has installed. These lead into the author's own checkout. */
export function checkoutPaths(text: string, files: Files): string[] {
  return (text.match(BELOW_HOME) ?? []).map((path) => HOME + path).filter((path) => ownFile(path, files));
}

/** The longest end of a path that is a file of the repository, below its top. */
export function ownFile(path: string, files: Files): string | undefined {
  const ends = path.split('/').map((_, index, names) => names.slice(index).join('/'));
  return ends.slice(1, -1).find((end) => files.stat(end)?.kind === 'file');
}
