// Hooks under an event that does not exist, or that cannot stop a call.
import { distance } from 'fastest-levenshtein';
import { canBlock, EVENTS } from '../../agents/claude/hooks/events.ts';
import type { Path } from '../../agents/claude/settings/document.ts';
import { appendItems, removeValue, renameKey } from '../../agents/claude/settings/json-edit.ts';
import { isRecord } from '../../agents/claude/shapes.ts';
import { entryAt, type JsonEntry, replaceString } from '../../hook-source/settings.ts';
import type { Fault, Fix } from '../fix.ts';

const OTHER_NAMES: [RegExp, string][] = [
  [/^(pre|before)tool(use|call|exec\w*|run)?(hooks?)?$/, 'PreToolUse'],
  [/^(post|after)tool(use|call|exec\w*|run)?(hooks?)?$/, 'PostToolUse'],
  [/^(user)?promptsubmit(ted)?$|^userprompt$/, 'UserPromptSubmit'],
];

export const properEvent: Fix<Fault> = ({ finding, files, configuration }) => {
  const written = configuration.problems.find(({ message }) => message === finding.message)?.event ?? '';
  const meant = eventMeant(written);
  if (!meant) return [];
  const entry = entryAt(files, finding);
  const edits = entry
    ? entry.becomes(moveGroups(entry, [...entry.path.slice(0, -1), meant]) ?? entry.text)
    : replaceString(files, finding, written, meant);
  return [{ summary: `Write \`${meant}\``, edits }];
};

/** Stricter than the audit's suggestion: `PreCommit` is no slip for `PreCompact`. */
function eventMeant(written: string): string | undefined {
  const folded = written.toLowerCase().replace(/[^a-z]/g, '');
  const apart = (event: string): number => distance(event.toLowerCase(), folded);
  const [closest = ''] = EVENTS.toSorted((a, b) => apart(a) - apart(b));
  return apart(closest) <= Math.min(2, closest.length / 4)
    ? closest
    : OTHER_NAMES.find(([name]) => name.test(folded))?.[1];
}

/** Moves the groups of the event at the entry to another, after any that are there. */
export function moveGroups({ text, path, valueAt }: JsonEntry, to: Path): string | undefined {
  const [groups, present, table] = [valueAt(path), valueAt(to), valueAt(to.slice(0, -1))];
  if (!Array.isArray(groups) || !Array.isArray(present ?? []) || !isRecord(table ?? {})) return undefined;
  if (!present && to.length === path.length) return renameKey(text, path, String(to.at(-1)));
  return removeValue(appendItems(text, to, groups), path);
}

export const runBeforeTheCall: Fix = ({ hook, program, files }) => {
  const entry = entryAt(files, hook.fields.command);
  // A hook that reads a call's result was meant to come after it.
  if (!entry || canBlock(hook.event) || /tool_(response|output|result)/.test(program.text)) return [];
  const { text, path, valueAt } = entry;
  const [handler, group, event] = [path.slice(0, -1), path.slice(0, -3), path.slice(0, -4)];
  const target = [...event.slice(0, -1), 'PreToolUse'];
  const isAlone = (item: Path): boolean => (valueAt(item.slice(0, -1)) as unknown[]).length === 1;

  const moved = { ...(valueAt(group) as object), hooks: [valueAt(handler)] };
  const after =
    isAlone(handler) && isAlone(group)
      ? moveGroups({ ...entry, path: event }, target)
      : removeValue(appendItems(text, target, [moved]), isAlone(handler) ? group : handler);
  return [{ summary: 'Run it on `PreToolUse`', edits: entry.becomes(after ?? text) }];
};
