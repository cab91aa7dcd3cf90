// Where the model of macOS lies in the sandbox, and which programs it changes. docs/platforms.md describes it.
import { INSTRUMENTS } from '../protocol.ts';

/** The scripts in `supervisor/macos` name it too. */
export const MACOS = `${INSTRUMENTS}/macos`;
/** Programs that behave like those of a Mac, and a dead link for each that it lacks. */
export const SHIMS = `${MACOS}/shims`;
/** A link to each of the sandbox's programs, less those that a Mac lacks. */
export const COMMON_PROGRAMS = `${MACOS}/bin`;
export const MACOS_PATH = `${SHIMS}:${COMMON_PROGRAMS}`;

export const BSD_PROGRAMS =
  'base64 cut date du find grep head md5 mktemp readlink realpath sed stat sysctl tail uname wc xargs'.split(' ');

/**
 * Programs of coreutils, util-linux, procps and glibc that are in none of Apple's shell_cmds-329, text_cmds-199 and
 * file_cmds-457, and the names that Homebrew gives to GNU's.
 */
export const ABSENT_PROGRAMS = `
  timeout tac nproc shuf numfmt b2sum base32 flock setsid ionice taskset lscpu free pidof getent
  gtimeout gtac gawk gdate gfind ggrep greadlink grealpath gsed gstat
`
  .trim()
  .split(/\s+/);

/** A script's PATH, with the model's folders in place of the system's. */
export function macSearchPath(searchPath: string, systemFolders: string[]): string {
  const folders = searchPath.split(':').map((folder) => (systemFolders.includes(folder) ? MACOS_PATH : folder));
  return [...new Set(folders)].join(':');
}
