// What `blockReadsOutsideWorkingDirectories` objects to.
import type { Call } from '../../../core/call.ts';
import { pathWithin } from '../../../core/paths.ts';
import { commandOf, targetOf } from '../calls.ts';
import { EDITING_TOOLS } from '../tools.ts';
import { filesUsed } from './bash-files.ts';
import { readBash } from './bash-reading.ts';
import type { RuleLookup } from './rule-lookup.ts';

/** What Claude Code itself needs of `~/.claude`. */
const USER_FILES = /^(CLAUDE\.md$|(skills|plugins|rules|agents|commands|projects|plans)(\/|$))/;

export function mayReadOutside(call: Call, { paths, inWorkspace }: RuleLookup): boolean {
  const isOutside = (path: string): boolean =>
    !inWorkspace(path) && !USER_FILES.test(pathWithin(`${paths.home}/.claude`, path) ?? '');
  const command = commandOf(call);
  if (command === undefined) {
    const target = targetOf(call, paths);
    return target !== undefined && !EDITING_TOOLS.includes(call.tool) && isOutside(target);
  }
  const reading = readBash(command, paths);
  return reading.opaque || filesUsed(reading, paths).some(({ access, path }) => access === 'read' && isOutside(path));
}
