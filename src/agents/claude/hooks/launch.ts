import { posix } from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { repositoryRoot } from '../root.ts';
import type { Configuration } from '../types.ts';
import { payloadFor } from './payloads.ts';

const EVENTS_WITH_ENV_FILE = ['SessionStart', 'Setup', 'CwdChanged', 'FileChanged'];

/** How Claude Code starts a command hook, or why it does not. */
export function launchOf(
  hook: Hook,
  configuration: Configuration,
  paths: Paths,
): { argv: string[]; env: Record<string, string> } | { rejected: string } {
  const variables = pathVariables(hook, configuration, paths);
  const words = [hook.command, ...(hook.args ?? [])];
  const pluginVariable = /\$\{CLAUDE_PLUGIN_(ROOT|DATA)\}/.exec(words.join(' '))?.[0];
  if (pluginVariable && !variables.CLAUDE_PLUGIN_ROOT) {
    return { rejected: `it uses ${pluginVariable}, and Claude Code starts such a hook only from a plugin` };
  }

  const { session_id, effort } = payloadFor(hook.event, paths);
  const env = {
    ...configuration.env,
    AI_AGENT: 'claude-code',
    CLAUDECODE: '1',
    CLAUDE_CODE_CHILD_SESSION: '1',
    CLAUDE_CODE_ENTRYPOINT: 'cli',
    CLAUDE_CODE_SESSION_ID: String(session_id),
    COREPACK_ENABLE_AUTO_PIN: '0',
    ...(effort !== undefined && { CLAUDE_EFFORT: 'medium' }),
    ...(EVENTS_WITH_ENV_FILE.includes(hook.event) && { CLAUDE_ENV_FILE: '/tmp/claude-session-env.sh' }),
    ...variables,
  };
  if (hook.args)
    return {
      argv: words.map((word) => word.replace(/\$\{(CLAUDE_\w+)\}/g, (all, name) => variables[name] ?? all)),
      env,
    };
  if (hook.shell === 'powershell')
    return { argv: ['pwsh', '-NoProfile', '-NonInteractive', '-Command', hook.command], env };
  return { argv: ['/bin/sh', '-c', hook.command], env };
}

function pathVariables({ pluginRoot }: Hook, configuration: Configuration, paths: Paths): Record<string, string> {
  const { project } = paths;
  if (pluginRoot === undefined) return { CLAUDE_PROJECT_DIR: project };
  return {
    CLAUDE_PROJECT_DIR: project,
    CLAUDE_PLUGIN_ROOT: posix.resolve(repositoryRoot(configuration, paths), pluginRoot),
    // Claude Code creates this folder, so it must be one that exists.
    CLAUDE_PLUGIN_DATA: '/tmp',
  };
}
