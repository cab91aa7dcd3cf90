import { posix } from 'node:path';
import type { Call } from '../../core/call.ts';
import type { Paths } from '../../core/paths.ts';
import { currentToolName, EDITING_TOOLS } from './tools.ts';

/** The call as hooks and rules see it: placeholders filled in, and tidied as Claude Code tidies it. */
export function placeCall(call: Call, paths: Paths): Call {
  const tool = currentToolName(call.tool);
  const input = fillIn(call.input, paths);
  const field = pathField(tool);
  if (field && typeof input[field] === 'string') input[field] = absolutePath(input[field].trim(), paths);
  if (tool === 'Edit') input.replace_all ??= false;
  if (tool === 'Bash' && typeof input.command === 'string') {
    const needless = `cd ${paths.cwd} && `;
    if (input.command.startsWith(needless)) input.command = input.command.slice(needless.length);
  }
  return { ...call, tool, input };
}

/** Replaces `{{project}}` and `{{home}}` in every string of a JSON value, which it copies. */
export function fillIn<Value>(value: Value, paths: Paths): Value {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'string'
      ? part.replace(/\{\{(project|home)\}\}/g, (_, name: 'project' | 'home') => paths[name])
      : part,
  );
}

export function absolutePath(path: string, { home, cwd }: Paths): string {
  return posix.resolve(
    cwd,
    path.replace(/^~(?=\/|$)/, () => home),
  );
}

/** The file or folder that a placed call of a file tool is aimed at. */
export function targetOf({ tool, input }: Call, paths: Paths): string | undefined {
  const field = pathField(tool);
  const named = field ? input[field] : tool === 'Grep' || tool === 'Glob' ? input.path || '.' : undefined;
  const start = tool === 'Glob' ? (/^[^*?[{]*\//.exec(String(input.pattern))?.[0] ?? '') : '';
  if (typeof named !== 'string') return undefined;
  return posix.resolve(absolutePath(named, paths), start);
}

export function commandOf({ tool, input }: Call): string | undefined {
  return (tool === 'Bash' || tool === 'Monitor') && typeof input.command === 'string' ? input.command : undefined;
}

function pathField(tool: string): string | undefined {
  if (tool === 'NotebookEdit') return 'notebook_path';
  return tool === 'Read' || EDITING_TOOLS.includes(tool) ? 'file_path' : undefined;
}
