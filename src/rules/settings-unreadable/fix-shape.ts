// Settings that say plainly what is meant, in a shape that Claude Code rejects.

import { EVENTS } from '../../agents/claude/hooks/events.ts';
import type { Path } from '../../agents/claude/settings/document.ts';
import { setValue } from '../../agents/claude/settings/json-edit.ts';
import { isRecord } from '../../core/json.ts';
import { entryAt, type JsonEntry } from '../../hook-source/settings.ts';
import type { Fix } from '../fix.ts';
import { moveGroups } from '../shared/fixes/settings.ts';

export const properShape: Fix = ({ finding, files }) => {
  const entry = entryAt(files, finding);
  const [summary, after] = (entry && reshaped(entry)) ?? [];
  return entry && summary && after ? [{ summary, edits: entry.becomes(after) }] : [];
};

function reshaped(entry: JsonEntry): [summary: string, after: string] | undefined {
  const { text, path, valueAt } = entry;
  const [key, value] = [path.at(-1), valueAt(path)];
  const set = (better: unknown, at: Path = path): string => setValue(text, at, better);

  if (path.length === 1 && EVENTS.includes(String(key))) {
    const after = moveGroups(entry, ['hooks', String(key)]);
    return after ? [`Move \`${key}\` inside \`hooks\``, after] : undefined;
  }
  if (key === 'timeout' && typeof value === 'string' && Number(value) > 0)
    return ['Write the timeout as a number', set(Number(value))];
  if (key === 'matcher' && Array.isArray(value) && value.length > 0 && value.every((name) => typeof name === 'string'))
    return ['Write the matcher as one string', set(value.join('|'))];
  if ((key === 'deny' || key === 'ask') && typeof value === 'string') return ['Put the rule in an array', set([value])];
  if (!isRecord(value) || typeof value.command !== 'string' || typeof key !== 'number') return undefined;

  if (!EVENTS.includes(String(path.at(-2))))
    return value.type === undefined ? ['Add `"type": "command"`', set('command', [...path, 'type'])] : undefined;
  const { matcher, ...handler } = value;
  return ['Put the hook in a `hooks` array', set({ matcher, hooks: [{ type: 'command', ...handler }] })];
}
