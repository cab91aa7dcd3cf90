// One wrong field of a hook.
import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { ifDefect, matcherDefect } from '../../agents/claude/hooks/matchers.ts';
import { removeValue, setValue } from '../../agents/claude/settings/json-edit.ts';
import type { Location } from '../../agents/claude/types.ts';
import { offsetOf } from '../../core/text/splices.ts';
import { looksLikeGuard } from '../../hook-source/read.ts';
import { entryAt, replaceString } from '../../hook-source/settings.ts';
import type { Files } from '../../io/project/types.ts';
import type { Candidate, Edit, Fix, HookFault } from '../fix.ts';

export const properMatcher: Fix = (fault) => {
  const { hook, program, files } = fault;
  const write = (field: 'matcher' | 'if', better: string | undefined): Candidate => ({
    summary: `Write \`"${field}": ${JSON.stringify(better)}\``,
    edits: replaceString(files, hook.fields[field], hook[field] ?? '', better),
  });
  const tools = matcherDefect(hook)?.replacement;
  if (!tools) return [write('if', ifDefect(hook)?.replacement)];
  const namesOnly = /^(\(\?i\))?[\w\s|,^$()*-]*$/.test(hook.matcher ?? '') && !/\w\([^)]*\w/.test(hook.matcher ?? '');
  if (namesOnly) return [write('matcher', tools)];
  // A guard judges each call itself. Any other hook was meant to run only on those that the pattern names.
  const isGuard = gatesCalls(hook.event) && looksLikeGuard(program);
  return [...(isGuard ? [write('matcher', tools)] : []), ...patternIntoIf(fault, tools)];
};

function patternIntoIf({ hook, files }: HookFault, tool: string): Candidate[] {
  const entry = entryAt(files, hook.fields.matcher);
  const pattern = /^\w+\(([^()|]+)\)$/.exec(hook.matcher ?? '')?.[1];
  if (!entry || !pattern) return [];
  const handlers = [...entry.path.slice(0, -1), 'hooks'];
  const after = (entry.valueAt(handlers) as object[]).reduce<string>(
    (text, handler, index) =>
      'if' in handler ? text : setValue(text, [...handlers, index, 'if'], `${tool}(${pattern})`),
    setValue(entry.text, entry.path, tool),
  );
  return [{ summary: 'Move the pattern into `if`', edits: entry.becomes(after) }];
}

export const waitForGuard: Fix = ({ hook, files }) => {
  const summary = 'Remove `async`';
  const entry = entryAt(files, hook.fields.async);
  if (!entry) return [{ summary, edits: replaceScalar(files, hook.fields.async, 'false') }];
  const flags = ['async', 'asyncRewake'].map((key) => [...entry.path.slice(0, -1), key]);
  const after = flags.filter((flag) => entry.valueAt(flag) === true).reduce(removeValue, entry.text);
  return [{ summary, edits: entry.becomes(after) }];
};

export const timeoutInSeconds: Fix = ({ hook, files }) => {
  const seconds = String((hook.timeout ?? 0) / 1000);
  return [{ summary: `Write \`"timeout": ${seconds}\``, edits: replaceScalar(files, hook.fields.timeout, seconds) }];
};

function replaceScalar(files: Files, at: Location | undefined, better: string): Edit[] {
  const text = at && files.read(at.file);
  if (!at || !text) return [];
  const start = offsetOf(text, at);
  return [{ file: at.file, start, end: start + text.slice(start).search(/[^\w.+]|$/), text: better }];
}
