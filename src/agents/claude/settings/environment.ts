import { isRecord } from '../../../core/json.ts';
import type { SettingsFile } from './settings.ts';

/** These say where Claude Code keeps its own files, so a repository cannot set them. */
const RESERVED = /^(HOME|USERPROFILE|TMPDIR|TMP|TEMP|XDG_\w+_HOME|CLAUDE_CONFIG_DIR|CLAUDE_CODE_TMPDIR)$/i;

/** The variables that the `env` blocks give to a repository's hooks, and those that they give to the baseline's. */
export function readEnvironment(
  settings: SettingsFile[],
  managed: SettingsFile[],
): { env: Record<string, string>; managedEnv: Record<string, string> } {
  const own = settings.flatMap(variablesIn).filter(([name]) => !RESERVED.test(name));
  const managedEnv = Object.fromEntries(managed.flatMap(variablesIn));
  return { env: { ...Object.fromEntries(own), ...managedEnv }, managedEnv };
}

function variablesIn({ values: { env } }: SettingsFile): [string, string][] {
  return Object.entries(isRecord(env) ? env : {})
    .filter(
      ([name, value]) =>
        /^[^=\0]+$/.test(name) && !isRecord(value) && !Array.isArray(value) && !String(value).includes('\0'),
    )
    .map(([name, value]) => [name, String(value)]);
}
