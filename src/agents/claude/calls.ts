import { posix } from 'node:path';
import { currentToolName, EDITING_TOOLS } from './tools.ts';
import type { Call, Place } from './types.ts';

/** The call as hooks and rules see it: placeholders filled in, and tidied as Claude Code tidies it. */
export function placeCall(call: Call, place: Place): Call {
  const tool = currentToolName(call.tool);
  const input = fillIn(call.input, place);
  const field = pathField(tool);
  if (field && typeof input[field] === 'string') input[field] = absolutePath(input[field].trim(), place);
  if (tool === 'Edit') input.replace_all ??= false;
  if (tool === 'Bash' && typeof input.command === 'string') {
    const needless = `cd ${place.cwd} && `;
    if (input.command.startsWith(needless)) input.command = input.command.slice(needless.length);
  }
  return { ...call, tool, input };
}

/** Replaces `{{project}}` and `{{home}}` in every string of a JSON value, which it copies. */
export function fillIn<Value>(value: Value, place: Place): Value {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'string'
      ? part.replace(/\{\{(project|home)\}\}/g, (_, name: 'project' | 'home') => place[name])
      : part,
  );
}

export function absolutePath(path: string, { home, cwd }: Place): string {
  return posix.resolve(
    cwd,
    path.replace(/^~(?=\/|$)/, () => home),
  );
}

/** `path` as seen from `folder`, or undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const relative = posix.relative(folder, path);
  return relative === '..' || relative.startsWith('../') ? undefined : relative;
}

/** The file or folder that a placed call of a file tool is aimed at. */
export function targetOf({ tool, input }: Call, place: Place): string | undefined {
  const field = pathField(tool);
  const named = field ? input[field] : tool === 'Grep' || tool === 'Glob' ? input.path || '.' : undefined;
  const start = tool === 'Glob' ? (/^[^*?[{]*\//.exec(String(input.pattern))?.[0] ?? '') : '';
  if (typeof named !== 'string') return undefined;
  return posix.resolve(absolutePath(named, place), start);
}

export function commandOf({ tool, input }: Call): string | undefined {
  return (tool === 'Bash' || tool === 'Monitor') && typeof input.command === 'string' ? input.command : undefined;
}

function pathField(tool: string): string | undefined {
  if (tool === 'NotebookEdit') return 'notebook_path';
  return tool === 'Read' || EDITING_TOOLS.includes(tool) ? 'file_path' : undefined;
}
