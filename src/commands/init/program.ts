import licence from '../../../node_modules/unbash/LICENSE?text';
import program from '../../../starter-guard/src/main.ts?program';
import { digest } from '../../core/text/digest.ts';
import { VERSION } from '../../core/version.ts';

const STAMP = /^\/\/ hookproof-guard (\S+), digest (\w+)\n/;

/** Shows that a file is ours even when its stamp is gone. Installed copies hold these words, so they never change. */
const SIGNATURE = 'installed by `hookproof init`';

const BODY = `/* eslint-disable */
/*
 * The starter guard, ${SIGNATURE}. It is a PreToolUse hook for Claude Code. It works out what a
 * tool call would do, and blocks the call if that breaks one of the guards named in its arguments. It needs only
 * Node 20, starts no program, writes no file and uses no network. Any call that it cannot read is blocked.
 *
 * This file is generated. \`hookproof init\` upgrades it for as long as it is unedited, so put checks of your own in
 * another hook. To review it, search for "// starter-guard/src/guards/": each guard is one short section. The sections
 * marked "// node_modules/unbash/" are the shell parser.
 *
 * hookproof is under the MIT licence. unbash is under this one:
 *
${licence.trim().replace(/^/gm, ' * ').replace(/ +$/gm, '')}
 */
${program}`;

/** The file that is installed. Its first line holds a digest of the rest, so that an edit can be told from an old copy. */
export const STARTER_GUARD = `// hookproof-guard ${VERSION}, digest ${digest(BODY)}\n${BODY}`;

/** How the file at the starter guard's path compares with that of this release. */
export function installedState(installed: string): 'current' | 'older' | 'newer' | 'edited' | 'foreign' {
  // Git or an editor may have changed the line endings, or added a byte-order mark.
  const text = installed.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const [stamp, version = '', expectedDigest] = STAMP.exec(text) ?? [];
  if (stamp === undefined) return text.includes(SIGNATURE) ? 'edited' : 'foreign';
  const body = text.slice(stamp.length);
  if (body === BODY) return 'current';
  if (digest(body) !== expectedDigest) return 'edited';
  return version.localeCompare(VERSION, 'en', { numeric: true }) > 0 ? 'newer' : 'older';
}
