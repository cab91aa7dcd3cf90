import { posix } from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { shellWord } from '../../../core/shell/quote.ts';
import { repositoryRoot } from '../root.ts';
import type { Configuration } from '../types.ts';
import { payloadFor } from './payloads.ts';

const EVENTS_WITH_ENV_FILE = ['SessionStart', 'Setup', 'CwdChanged', 'FileChanged'];
const NO_EXECUTABLE = /\.(sh|bash|py|[cm]?[jt]s|rb|pl|ps1|cmd|bat)$|^np[mx]$|node_modules\/\.bin\//;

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
  const fromSettings = hook.origin === 'baseline' ? (configuration.managedEnv ?? {}) : configuration.env;
  const env = {
    ...fromSettings,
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
  return { argv: ['/bin/sh', '-c', withPrefix(fromSettings.CLAUDE_CODE_SHELL_PREFIX, hook.command)], env };
}

/** The same on Windows, where Git Bash runs a command. The source is the hooks reference, under "Exec form and shell form". */
export function windowsLaunchOf(hook: Hook, configuration: Configuration, paths: Paths): ReturnType<typeof launchOf> {
  // A baseline is written for each platform.
  if (hook.args && hook.origin !== 'baseline' && NO_EXECUTABLE.test(hook.command)) {
    return { rejected: 'on Windows, a hook with `args` must name a real executable, not a script' };
  }
  const launch = launchOf(hook, configuration, paths);
  if ('rejected' in launch || hook.args || hook.shell === 'powershell') return launch;
  return { ...launch, argv: launch.argv.with(0, 'bash') };
}

/** The prefix is one program's name, spaces and all, up to its last option. The command becomes one argument. */
function withPrefix(prefix: string | undefined, command: string): string {
  if (!prefix?.trim()) return command;
  const lastOption = prefix.lastIndexOf(' -');
  const end = lastOption > 0 ? lastOption : prefix.length;
  return `${shellWord(prefix.slice(0, end))}${prefix.slice(end)} ${shellWord(command)}`;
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
