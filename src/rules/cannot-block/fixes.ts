import { canBlock } from '../../agents/claude/hooks/events.ts';
import type { Path } from '../../agents/claude/settings/document.ts';
import { appendItems, removeValue } from '../../agents/claude/settings/json-edit.ts';
import type { Edit } from '../../core/text/edit.ts';
import { reworded } from '../../hook-source/edit/comments.ts';
import { entryAt, replaceScalar } from '../../hook-source/edit/settings.ts';
import { snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix, HookFixContext } from '../fix.ts';
import { moveGroups } from '../shared/fixes/settings.ts';

export const runBeforeTheCall: HookFix = (context) => {
  const { hook, source, files } = context;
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
  return [
    { summary: 'Run it on `PreToolUse`', edits: [...entry.becomes(after ?? text), ...renamedInComments(context)] },
  ];
};

/** A script that also serves another event is right to name this one. */
function renamedInComments(context: HookFixContext): Edit[] {
  const { hook, source, evidence } = context;
  const isShared = evidence.hooks.some(
    (other) => other.hook.id !== hook.id && other.source.files.some((file) => source.files.includes(file)),
  );
  const scripts = isShared ? [] : snippetsOf(context).filter(({ isInline }) => !isInline);
  const event = new RegExp(`\\b${hook.event}\\b`, 'g');
  return scripts.flatMap((snippet) =>
    snippet.edit(reworded(snippet, event, 'PreToolUse', (line) => !line.includes('PreToolUse'))),
  );
}

export const removeAsync: HookFix = ({ hook, files }) => {
  const summary = 'Remove `async`';
  const entry = entryAt(files, hook.fields.async);
  if (!entry) return [{ summary, edits: replaceScalar(files, hook.fields.async, 'false') }];
  const flags = ['async', 'asyncRewake'].map((key) => [...entry.path.slice(0, -1), key]);
  const after = flags.filter((flag) => entry.valueAt(flag) === true).reduce(removeValue, entry.text);
  return [{ summary, edits: entry.becomes(after) }];
};
