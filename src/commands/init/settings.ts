import { posix } from 'node:path';
import { readConfiguration } from '../../agents/claude/settings/configuration.ts';
import { readJson } from '../../agents/claude/settings/document.ts';
import { appendItems, setValue } from '../../agents/claude/settings/json-edit.ts';
import type { Baseline } from '../../agents/claude/types.ts';
import { UserError } from '../../core/errors.ts';
import { GUARD_IDS, type GuardId, STARTER_GUARD_FILE } from '../../core/guard-ids.ts';
import type { Location } from '../../core/location.ts';
import { filesOf } from '../../io/project/memory.ts';
import type { FileSet } from '../../io/project/types.ts';

export const SETTINGS = '.claude/settings.json';

const MATCHER = '^(Bash|Monitor|PowerShell|Read|Write|Edit|NotebookEdit|Grep|mcp__.*)$';
const START = `node "$CLAUDE_PROJECT_DIR/${STARTER_GUARD_FILE}" `;
/** Releases of Claude Code from before `onFailure` let a call through on any other status, such as a missing Node's. */
const END = ' || exit 2';
const TIMEOUT_SECONDS = 60;

/** The parts that init touches, in settings that Claude Code accepts. */
interface Settings {
  hooks?: { PreToolUse?: { hooks?: { command?: string; args?: string[] }[] }[] };
  permissions?: { deny?: unknown[] };
}

const settingsIn = (text: string): Settings => readJson(SETTINGS, text).value as Settings;
const fileAndLine = ({ file, line }: Location): string => `${file}:${line}`;

/** Rejects settings in which the starter guard would do nothing. */
export function checkUsable(settingsFiles: FileSet, baseline: Baseline | undefined, repeated: string): void {
  const { problems, hooksDisabledAt, hooksDisabledBy } = readConfiguration(filesOf(settingsFiles), baseline);
  const dropped = problems.find(({ kind, location }) => kind === 'file-dropped' && location.file === SETTINGS);
  if (dropped) {
    throw new UserError(
      `${fileAndLine(dropped.location)}: ${dropped.message} ${dropped.fix} Then run init again; nothing was written. ` +
        `\`hookproof fix --write${repeated}\` fixes the common problems.`,
    );
  }
  if (hooksDisabledAt) {
    const advice = posix.isAbsolute(hooksDisabledAt.file)
      ? 'It is a managed setting: ask an administrator to lift it, or to deploy the guard as a managed hook'
      : 'Remove it and run init again';
    throw new UserError(
      `${fileAndLine(hooksDisabledAt)}: "${hooksDisabledBy}" is on, so no hook would run. ${advice}; nothing was written.`,
    );
  }
}

export interface Registration {
  text: string;
  /** The guards that the starter guard enforces, unless the user has rewritten its command. */
  guards?: GuardId[];
}

/** Registers the starter guard, or adds guards to the one that is there. A guard is never taken away. */
export function registerGuard(text: string, wanted: GuardId[]): Registration {
  const commandFor = (guards: GuardId[]): string => START + guards.join(' ') + END;
  const handlers = (settingsIn(text).hooks?.PreToolUse ?? []).flatMap((group, groupAt) =>
    (group.hooks ?? []).map(({ command = '', args = [] }, at) => ({
      command: [command, ...args].join(' '),
      path: ['hooks', 'PreToolUse', groupAt, 'hooks', at, 'command'],
    })),
  );
  const existing = handlers.find(({ command }) => command.includes(STARTER_GUARD_FILE));
  if (!existing) {
    const hook = { type: 'command', command: commandFor(wanted), timeout: TIMEOUT_SECONDS, onFailure: 'block' };
    return { text: appendItems(text, ['hooks', 'PreToolUse'], [{ matcher: MATCHER, hooks: [hook] }]), guards: wanted };
  }

  const named = existing.command.slice(START.length, -END.length).split(' ');
  const present = named.flatMap((name) => GUARD_IDS.filter((id) => id === name));
  if (existing.command !== commandFor(present)) return { text };
  const guards = [...new Set([...present, ...wanted])];
  return { text: guards.length > present.length ? setValue(text, existing.path, commandFor(guards)) : text, guards };
}

export function addDenyRules(text: string, rules: string[]): { text: string; added: string[] } {
  const present = settingsIn(text).permissions?.deny ?? [];
  const added = [...new Set(rules)].filter((rule) => !present.includes(rule));
  return { text: appendItems(text, ['permissions', 'deny'], added), added };
}
