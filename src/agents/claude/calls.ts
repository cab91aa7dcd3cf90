import { posix } from 'node:path';
import type { Call } from '../../core/call.ts';
import type { Paths } from '../../core/paths.ts';
import { currentToolName, EDITING_TOOLS } from './tools.ts';

/** The call as hooks and rules see it: with placeholders filled in, and normalised as Claude Code does it. */
export function placeCall(call: Call, paths: Paths): Call {
  const tool = currentToolName(call.tool);
  const input = fillIn(call.input, paths);
  const field = pathField(tool);
  if (field && typeof input[field] === 'string') input[field] = absolutePath(input[field].trim(), paths);
  if (tool === 'Edit') input.replace_all ??= false;
  if (tool === 'Bash' && typeof input.command === 'string') {
    const redundantCd = `cd ${paths.cwd} && `;
    if (input.command.startsWith(redundantCd)) input.command = input.command.slice(redundantCd.length);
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

/** The file or folder that a file tool's call is aimed at. Takes a call that `placeCall` has prepared. */
export function targetOf({ tool, input }: Call, paths: Paths): string | undefined {
  const field = pathField(tool);
  const searched = tool === 'Grep' || tool === 'Glob' ? input.path || '.' : undefined;
  const named = field ? input[field] : searched;
  if (typeof named !== 'string') return undefined;
  // A glob starts in the last folder that it names before its first wildcard.
  const start = tool === 'Glob' ? (/^[^*?[{]*\//.exec(String(input.pattern))?.[0] ?? '') : '';
  return posix.resolve(absolutePath(named, paths), start);
}

export function commandOf({ tool, input }: Call): string | undefined {
  return (tool === 'Bash' || tool === 'Monitor') && typeof input.command === 'string' ? input.command : undefined;
}

export function powerShellCommandOf({ tool, input }: Call): string | undefined {
  return tool === 'PowerShell' && typeof input.command === 'string' ? input.command : undefined;
}

function pathField(tool: string): string | undefined {
  if (tool === 'NotebookEdit') return 'notebook_path';
  return tool === 'Read' || EDITING_TOOLS.includes(tool) ? 'file_path' : undefined;
}
