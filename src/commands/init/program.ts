import licence from '../../../node_modules/unbash/LICENSE?text';
import program from '../../../starter-guard/src/main.ts?program';
import { digest } from '../../core/text/digest.ts';
import { VERSION } from '../../core/version.ts';

export const STARTER_GUARD_FILE = '.claude/hooks/hookproof-guard.cjs';

const STAMP = /^\/\/ hookproof-guard (\S+), digest (\w+)\n/;

const BODY = `/* eslint-disable */
/*
 * A PreToolUse hook for Claude Code, installed by \`hookproof init\`. It works out what a tool call would do, and
 * blocks it if one of the guards named in its arguments minds. It needs only Node 20, starts no program, writes no
 * file and uses no network. Any call that it cannot read is blocked.
 *
 * This file is generated. \`hookproof init\` upgrades it for as long as it is unedited, so put rules of your own in
 * another hook. To review it, search for "// src/repair/guard/": each guard is one short section. The sections marked
 * "// node_modules/unbash/" are the shell parser.
 *
 * hookproof is under the MIT licence. unbash is under this one:
 *
${licence.trim().replace(/^/gm, ' * ').replace(/ +$/gm, '')}
 */
${program}`;

/** The guard as it is installed. Its first line vouches for the rest, so that an edit can be told from an old copy. */
export const STARTER_GUARD = `// hookproof-guard ${VERSION}, digest ${digest(BODY)}\n${BODY}`;

/** How a file at the guard's path stands to the guard of this release. */
export function standingOf(installed: string): 'current' | 'older' | 'newer' | 'edited' | 'foreign' {
  // Git or an editor may have changed the line endings, or added a byte-order mark.
  const text = installed.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const [stamp, version = '', vouched] = STAMP.exec(text) ?? [];
  if (stamp === undefined) return text.includes('installed by `hookproof init`') ? 'edited' : 'foreign';
  const body = text.slice(stamp.length);
  if (body === BODY) return 'current';
  if (digest(body) !== vouched) return 'edited';
  return version.localeCompare(VERSION, 'en', { numeric: true }) > 0 ? 'newer' : 'older';
}
