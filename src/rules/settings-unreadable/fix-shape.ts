// Settings that say plainly what is meant, in a shape that Claude Code rejects.

import { EVENTS } from '../../agents/claude/hooks/events.ts';
import { setValue } from '../../agents/claude/settings/json-edit.ts';
import { isRecord } from '../../core/json.ts';
import { entryAt, type JsonEntry } from '../../hook-source/edit/settings.ts';
import type { Fix } from '../fix.ts';
import { moveGroups } from '../shared/fixes/settings.ts';

export const correctShape: Fix = ({ finding, files }) => {
  const entry = finding.severity === 'note' ? undefined : entryAt(files, finding);
  const [summary, after] = (entry && reshaped(entry)) ?? [];
  return entry && summary && after ? [{ summary, edits: entry.becomes(after) }] : [];
};

type Reshaped = [summary: string, after: string] | undefined;

function reshaped(entry: JsonEntry): Reshaped {
  return typeof entry.path.at(-1) === 'number' ? reshapedHook(entry) : (movedEvent(entry) ?? reshapedField(entry));
}

function movedEvent(entry: JsonEntry): Reshaped {
  const event = String(entry.path[0]);
  const after = entry.path.length === 1 && EVENTS.includes(event) && moveGroups(entry, ['hooks', event]);
  return after ? [`Move \`${event}\` inside \`hooks\``, after] : undefined;
}

function reshapedField({ text, path, valueAt }: JsonEntry): Reshaped {
  const [key, value] = [path.at(-1), valueAt(path)];
  const set = (better: unknown): string => setValue(text, path, better);
  if (
    key === 'matcher' &&
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((name) => typeof name === 'string')
  ) {
    return ['Write the matcher as one string', set(value.join('|'))];
  }
  if (typeof value !== 'string') return undefined;
  if (key === 'timeout' && Number(value) > 0) return ['Write the timeout as a number', set(Number(value))];
  return key === 'deny' || key === 'ask' ? ['Put the permission rule in an array', set([value])] : undefined;
}

function reshapedHook({ text, path, valueAt }: JsonEntry): Reshaped {
  const value = valueAt(path);
  if (!isRecord(value) || typeof value.command !== 'string') return undefined;
  if (!EVENTS.includes(String(path.at(-2)))) {
    return value.type === undefined
      ? ['Add `"type": "command"`', setValue(text, [...path, 'type'], 'command')]
      : undefined;
  }
  const { matcher, ...handler } = value;
  return [
    'Put the hook in a `hooks` array',
    setValue(text, path, { matcher, hooks: [{ type: 'command', ...handler }] }),
  ];
}
