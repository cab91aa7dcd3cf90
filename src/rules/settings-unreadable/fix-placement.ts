// A field on the group that belongs on its hooks, or the other way round.

import type { Path } from '../../agents/claude/settings/document.ts';
import { removeValue, setValue } from '../../agents/claude/settings/json-edit.ts';
import { isRecord } from '../../core/json.ts';
import { isSameLocation } from '../../core/location.ts';
import { entryAt, type JsonEntry } from '../../hook-source/edit/settings.ts';
import type { Candidate, Fix } from '../fix.ts';

/** A `command` or a `type` beside a `hooks` array may be meant as one more hook. */
const SHARED_FIELDS = ['if', 'timeout', 'onFailure', 'async', 'asyncRewake', 'statusMessage', 'once'];

export const moveField: Fix = ({ finding, files, evidence }) => {
  const problem = evidence.configuration.problems.find(({ location }) => isSameLocation(finding, location));
  const entry = problem?.misplaced && entryAt(files, finding);
  if (!entry) return [];
  return problem.misplaced?.field === 'matcher' ? matcherToGroup(entry) : fieldsToHooks(entry);
};

/** All of a group's fields move at once, so that their findings share one change. */
function fieldsToHooks({ text, path, valueAt, becomes }: JsonEntry): Candidate[] {
  const group = path.slice(0, -1);
  const field = String(path.at(-1));
  if (!SHARED_FIELDS.includes(field)) return [];
  const present = SHARED_FIELDS.filter((key) => valueAt([...group, key]) !== undefined);
  const handlers = handlersOf(group, valueAt);
  const move = (before: string, key: string): string =>
    handlers
      .filter((handler) => valueAt([...handler, key]) === undefined)
      .reduce(
        (after, handler) => setValue(after, [...handler, key], valueAt([...group, key])),
        removeValue(before, [...group, key]),
      );
  const summary = `Move \`${field}\` onto the group's hooks`;
  return [present, [field]].map((keys) => ({ summary, edits: becomes(keys.reduce(move, text)) }));
}

function matcherToGroup({ text, path, valueAt, becomes }: JsonEntry): Candidate[] {
  const [group, matcher] = [path.slice(0, -3), valueAt(path)];
  const matchers = handlersOf(group, valueAt).map((handler) => [...handler, 'matcher']);
  const present = valueAt([...group, 'matcher']);
  if (matchers.some((each) => valueAt(each) !== matcher) || (present && present !== matcher)) return [];
  const after = setValue(matchers.reduce(removeValue, text), [...group, 'matcher'], matcher);
  return [{ summary: 'Move `matcher` onto the group', edits: becomes(after) }];
}

function handlersOf(group: Path, valueAt: JsonEntry['valueAt']): Path[] {
  const handlers = valueAt([...group, 'hooks']) as unknown[];
  return handlers.flatMap((handler, index) => (isRecord(handler) ? [[...group, 'hooks', index]] : []));
}
