// Hooks under an event that does not exist.

import { distance } from 'fastest-levenshtein';
import { EVENTS } from '../../agents/claude/hooks/events.ts';
import { isSameLocation } from '../../core/location.ts';
import { entryAt, replaceString } from '../../hook-source/edit/settings.ts';
import type { Fix } from '../fix.ts';
import { moveGroups } from '../shared/fixes/settings.ts';

const OTHER_NAMES: [RegExp, string][] = [
  [/^(pre|before)tool(use|call|exec\w*|run)?(hooks?)?$/, 'PreToolUse'],
  [/^(post|after)tool(use|call|exec\w*|run)?(hooks?)?$/, 'PostToolUse'],
  [/^(user)?promptsubmit(ted)?$|^userprompt$/, 'UserPromptSubmit'],
];

export const correctEvent: Fix = ({ finding, files, evidence: { configuration } }) => {
  const written = configuration.problems.find(({ location }) => isSameLocation(finding, location))?.event ?? '';
  const meant = eventMeant(written);
  if (!meant) return [];
  const entry = entryAt(files, finding);
  const edits = entry
    ? entry.becomes(moveGroups(entry, [...entry.path.slice(0, -1), meant]) ?? entry.text)
    : replaceString(files, finding, written, meant);
  return [{ summary: `Write \`${meant}\``, edits }];
};

/** Stricter than the audit's suggestion: `PreCommit` is no typo for `PreCompact`. */
function eventMeant(written: string): string | undefined {
  const folded = written.toLowerCase().replace(/[^a-z]/g, '');
  const apart = (event: string): number => distance(event.toLowerCase(), folded);
  const [closest = ''] = EVENTS.toSorted((a, b) => apart(a) - apart(b));
  return apart(closest) <= Math.min(2, closest.length / 4)
    ? closest
    : OTHER_NAMES.find(([name]) => name.test(folded))?.[1];
}
