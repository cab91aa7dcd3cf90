import { canBlock } from '../../agents/claude/hooks/events.ts';
import type { Path } from '../../agents/claude/settings/document.ts';
import { appendItems, removeValue } from '../../agents/claude/settings/json-edit.ts';
import { entryAt, replaceScalar } from '../../hook-source/edit/settings.ts';
import type { HookFix } from '../fix.ts';
import { moveGroups } from '../shared/fixes/settings.ts';

export const runBeforeTheCall: HookFix = ({ hook, source, files }) => {
  const entry = entryAt(files, hook.fields.command);
  // A hook that reads a call's result was meant to come after it.
  if (!entry || canBlock(hook.event) || /tool_(response|output|result)/.test(source.text)) return [];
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

export const removeAsync: HookFix = ({ hook, files }) => {
  const summary = 'Remove `async`';
  const entry = entryAt(files, hook.fields.async);
  if (!entry) return [{ summary, edits: replaceScalar(files, hook.fields.async, 'false') }];
  const flags = ['async', 'asyncRewake'].map((key) => [...entry.path.slice(0, -1), key]);
  const after = flags.filter((flag) => entry.valueAt(flag) === true).reduce(removeValue, entry.text);
  return [{ summary, edits: entry.becomes(after) }];
};
