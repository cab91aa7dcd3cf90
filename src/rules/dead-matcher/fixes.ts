// A matcher or an `if` that nothing can match.

import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { ifDefect, matcherDefect } from '../../agents/claude/hooks/matchers.ts';
import { setValue } from '../../agents/claude/settings/json-edit.ts';
import { isSameLocation } from '../../core/location.ts';
import { looksLikeGuard } from '../../diagnose/wording.ts';
import { entryAt, replaceString } from '../../hook-source/edit/settings.ts';
import type { Candidate, HookFix, HookFixContext } from '../fix.ts';
import { anchoredCommand } from '../shared/fixes/paths.ts';

export const correctMatcher: HookFix = (context) => {
  const { hook, source, files } = context;
  const write = (field: 'matcher' | 'if', better: string | undefined): Candidate => ({
    summary: `Write \`"${field}": ${JSON.stringify(better)}\``,
    edits: replaceString(files, hook.fields[field], hook[field] ?? '', better),
  });
  const tools = matcherDefect(hook)?.replacement;
  if (!tools) return [write('if', ifDefect(hook)?.replacement)];
  const namesOnly = /^(\(\?i\))?[\w\s|,^$()*-]*$/.test(hook.matcher ?? '') && !/\w\([^)]*\w/.test(hook.matcher ?? '');
  if (namesOnly) return [write('matcher', tools)];
  // A hook that blocks checks each call itself. Any other hook was meant to run only on those that the pattern names.
  const mayBlock = gatesCalls(hook.event) && looksLikeGuard(source);
  return [...(mayBlock ? [write('matcher', tools)] : []), ...patternIntoIf(context, tools)];
};

function patternIntoIf(context: HookFixContext, tool: string): Candidate[] {
  const { hook, files, evidence } = context;
  const entry = entryAt(files, hook.fields.matcher);
  const pattern = /^\w+\(([^()|]+)\)$/.exec(hook.matcher ?? '')?.[1];
  if (!entry || !pattern) return [];
  const handlers = [...entry.path.slice(0, -1), 'hooks'];
  const after = (entry.valueAt(handlers) as object[]).reduce<string>(
    (text, handler, index) =>
      'if' in handler ? text : setValue(text, [...handlers, index, 'if'], `${tool}(${pattern})`),
    setValue(entry.text, entry.path, tool),
  );
  // No everyday call passes the `if`, so no later audit would show that a relative path fails in a subdirectory.
  const anchored = evidence.hooks
    .filter((subject) => isSameLocation(subject.hook.fields.matcher, hook.fields.matcher ?? hook.location))
    .reduce((text, subject) => {
      const path = entryAt(files, subject.hook.fields.command)?.path;
      const command = anchoredCommand({ ...context, ...subject });
      return path && command !== subject.hook.command ? setValue(text, path, command) : text;
    }, after);
  return [{ summary: 'Move the pattern into `if`', edits: entry.becomes(anchored) }];
}
