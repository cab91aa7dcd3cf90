import type { Path } from '../../../agents/claude/settings/document.ts';
import { appendItems, removeValue, renameKey } from '../../../agents/claude/settings/json-edit.ts';
import { isRecord } from '../../../core/json.ts';
import type { JsonEntry } from '../../../hook-source/edit/settings.ts';

/** Moves the groups of the event at the entry to another, after any that are there. */
export function moveGroups({ text, path, valueAt }: JsonEntry, to: Path): string | undefined {
  const [groups, present, table] = [valueAt(path), valueAt(to), valueAt(to.slice(0, -1))];
  if (!Array.isArray(groups) || !Array.isArray(present ?? []) || !isRecord(table ?? {})) return undefined;
  if (!present && to.length === path.length) return renameKey(text, path, String(to.at(-1)));
  return removeValue(appendItems(text, to, groups), path);
}
