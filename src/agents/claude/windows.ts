// What Claude Code tells a hook on Windows. The source is its hooks reference, under "PreToolUse input".
import type { Call } from '../../core/call.ts';
import type { Paths } from '../../core/paths.ts';
import { fillIn } from './calls.ts';
import type { Configuration } from './types.ts';

const PATH_FIELD = /^(cwd|(old|new)_cwd|directory|path|filePath|(file|notebook|worktree|(agent_)?transcript)_path)$/;

/** The sandbox's `/home/dev` is `C:\Users\dev`. */
export function windowsPath(path: string): string {
  return `C:${path.replace(/^\/home(?=\/|$)/, '/Users')}`.replaceAll('/', '\\');
}

/** The reverse. Claude Code too turns a path into POSIX form before it applies a permission rule. */
export function sandboxPath(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^c:\/users(?=\/|$)/i, '/home')
    .replace(/^c:(?=\/)/i, '');
}

/** A payload with each of its absolute paths spelt another way. An MCP tool's input is the model's own text. */
export function respelt(payload: Record<string, unknown>, spell = windowsPath): Record<string, unknown> {
  const copy = JSON.parse(JSON.stringify(payload), (field, value) =>
    typeof value === 'string' && value.startsWith('/') && PATH_FIELD.test(field) ? spell(value) : value,
  );
  return String(payload.tool_name).startsWith('mcp__') ? { ...copy, tool_input: payload.tool_input } : copy;
}

/** A model writes native paths in PowerShell. In Git Bash it writes POSIX ones, for which the sandbox's stand. */
export function writtenOnWindows(call: Call, { home, project, cwd }: Paths): Call {
  if (call.tool !== 'PowerShell') return call;
  return { ...call, input: fillIn(call.input, { home: windowsPath(home), project: windowsPath(project), cwd }) };
}

/** It is on by default, and on a machine without Git Bash it is the only shell. */
export function offersPowerShell({ env }: Configuration): boolean {
  return !/^(0|false)$/i.test(env.CLAUDE_CODE_USE_POWERSHELL_TOOL ?? '');
}
