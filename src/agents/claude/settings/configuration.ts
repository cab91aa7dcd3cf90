import { posix } from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import type { Files } from '../../../io/project/types.ts';
import type { Baseline, Configuration, SettingsProblem } from '../types.ts';
import { readJson } from './document.ts';
import { readFrontMatter } from './front-matter.ts';
import { enforceLimit } from './limits.ts';
import { isEnabled, MANIFEST, manifestOf, type ReadFile, readPlugin } from './plugins.ts';
import { inactive, readHooksFile, readSettings, type SettingsFile } from './settings.ts';

/** Paths in the root, any of which shows that a repository is used with Claude Code. */
export const CLAUDE_MARKERS = ['.claude', 'CLAUDE.md'];
const LOCAL_SETTINGS = '.claude/settings.local.json';
export const SETTINGS_FILES = ['.claude/settings.json', LOCAL_SETTINGS];
const UNREAD_FILES = ['.claude/hooks/hooks.json', '.claude/hooks.json'];
/** Folders that hold other people's projects, or samples. */
const FOREIGN = /(^|\/)(node_modules|vendor|\.venv)\//;

/**
 * Everything that a session would load, and all that it would silently leave out. It starts in the root of `files`, or
 * in the folder `startIn`. Locations and plugin roots count from the root either way.
 */
export function readConfiguration(
  files: Files,
  baseline?: Baseline,
  { startIn = '.' }: { startIn?: string } = {},
): Configuration {
  const read: ReadFile = (path) => (files.stat(path)?.kind === 'file' ? files.read(path) : undefined);
  const settings = settingsFilesFor(startIn).flatMap((file) => settingsAt(file, read, 'settings'));
  const extras = [...pluginFiles(files, read, settings, startIn), ...frontMatterFiles(files, read)];
  const own = [...settings, ...extras, ...unreadFiles([...settings, ...extras], read)];
  const { managed, plugins } = baselineFiles(baseline);

  // Later files override earlier ones.
  const byPrecedence = [...settings, ...managed];
  const lastSwitch = byPrecedence.findLast(({ values }) => values.disableAllHooks !== undefined);
  const disabledBy = lastSwitch?.values.disableAllHooks ? lastSwitch : undefined;
  const isManagedOn = (key: string): boolean => managed.some(({ values }) => values[key] === true);
  const hooksOf = (settingsFiles: SettingsFile[], off: boolean): Hook[] =>
    settingsFiles.flatMap(({ hooks }) => (off ? hooks.map(inactive) : hooks));
  const hooks = [
    ...hooksOf(own, disabledBy !== undefined || isManagedOn('allowManagedHooksOnly')),
    ...hooksOf([...managed, ...plugins], isManagedOn('disableAllHooks')),
  ];
  enforceLimit('hooks', hooks.length, 'The project');

  const permissions = byPrecedence.map(({ values }) => values.permissions).filter(isRecord);
  return {
    startIn: startIn === '.' ? undefined : startIn,
    hooks,
    rules: (isManagedOn('allowManagedPermissionRulesOnly') ? managed : byPrecedence).flatMap(({ rules }) => rules),
    env: Object.fromEntries(byPrecedence.flatMap(({ values }) => variablesIn(values.env))),
    hooksDisabledAt: disabledBy?.document.locate(['disableAllHooks'], 'key'),
    bypassDisabled: permissions.some((each) => each.disableBypassPermissionsMode === 'disable'),
    extraFolders: permissions.flatMap((each) => (each.additionalDirectories as string[] | undefined) ?? []),
    problems: [...linkProblems(files), ...[...own, ...managed, ...plugins].flatMap(({ problems }) => problems)],
  };
}

/** Folders below the root that have settings of their own, which apply only in a session started there. */
export function nestedProjects(files: Files): string[] {
  const folders = ownFiles(files, '/.claude/settings').map(
    (path) => /^(.+)\/\.claude\/settings(\.local)?\.json$/.exec(path)?.[1],
  );
  return [...new Set(folders)].filter((folder) => folder !== undefined).sort();
}

export function usesClaudeCode(files: Files): boolean {
  const present = (path: string): boolean => files.stat(path) !== undefined || files.linkTarget(path) !== undefined;
  return CLAUDE_MARKERS.some(present);
}

/** Weakest first. Of the root's files, only the local one reaches a session that starts below it. */
function settingsFilesFor(startIn: string): string[] {
  return [...new Set([...SETTINGS_FILES.map((file) => posix.join(startIn, file)), LOCAL_SETTINGS])];
}

function ownFiles(files: Files, part: string): string[] {
  return files.list().filter((path) => path.includes(part) && !FOREIGN.test(path));
}

function settingsAt(file: string, read: ReadFile, origin: Hook['origin']): SettingsFile[] {
  const text = read(file);
  return text === undefined ? [] : [readSettings(readJson(file, text), { origin, active: 'always' })];
}

function baselineFiles(baseline: Baseline | undefined): { managed: SettingsFile[]; plugins: SettingsFile[] } {
  const read: ReadFile = (path) => {
    const entry = baseline?.files[path];
    return entry && 'content' in entry ? entry.content : undefined;
  };
  return {
    managed: baseline?.settings ? settingsAt(baseline.settings, read, 'baseline') : [],
    plugins: (baseline?.plugins ?? []).flatMap((pluginRoot) =>
      readPlugin(manifestOf(pluginRoot, read), read, { origin: 'baseline', active: 'always', pluginRoot }),
    ),
  };
}

function pluginFiles(files: Files, read: ReadFile, settings: SettingsFile[], startIn: string): SettingsFile[] {
  const enabledPlugins = Object.assign({}, ...settings.map(({ values }) => values.enabledPlugins));
  return ownFiles(files, MANIFEST)
    .filter((path) => path === MANIFEST || path.endsWith(`/${MANIFEST}`))
    .flatMap((path) => {
      const pluginRoot = posix.dirname(posix.dirname(path));
      const manifest = manifestOf(pluginRoot, read);
      const isAlwaysOn =
        posix.dirname(pluginRoot) === posix.join(startIn, '.claude/skills') &&
        isEnabled(manifest.value, enabledPlugins);
      return readPlugin(manifest, read, { origin: 'plugin', active: isAlwaysOn ? 'always' : 'sometimes', pluginRoot });
    });
}

function frontMatterFiles(files: Files, read: ReadFile): SettingsFile[] {
  return files.list('.claude').flatMap((file) => {
    if (!/^\.claude\/(skills\/[^/]+\/SKILL|(commands|agents)\/.+)\.md$/.test(file)) return [];
    const document = readFrontMatter(file, read(file) ?? '');
    if (!document) return [];
    const origin = file.startsWith('.claude/agents/') ? 'agent' : 'skill';
    const pluginRoot = file.startsWith('.claude/skills/') ? posix.dirname(file) : undefined;
    return [readHooksFile(document, { origin, active: 'sometimes', pluginRoot })];
  });
}

/** Files that look like hook settings, in places where Claude Code never looks. */
function unreadFiles(loaded: SettingsFile[], read: ReadFile): SettingsFile[] {
  const hooks = loaded.flatMap((settingsFile) => settingsFile.hooks);
  return UNREAD_FILES.flatMap((file) => {
    const text = read(file);
    const isUsed = ({ location, command }: Hook): boolean => location.file === file || command.includes('hooks.json');
    if (text === undefined || hooks.some(isUsed)) return [];
    const settingsFile = readHooksFile(readJson(file, text), { origin: 'settings', active: 'never' });
    // A hook that the settings also hold is not lost.
    const lost = settingsFile.hooks.filter((hook) => !hooks.some((other) => sameScript(hook, other)));
    if (lost.length === 0) return [];
    const problem: SettingsProblem = {
      kind: 'file-not-read',
      message: `Claude Code never reads ${file}, so the hooks in it do not run.`,
      fix: 'Move them under "hooks" in .claude/settings.json.',
      location: lost[0]?.fields.event ?? settingsFile.document.locate([]),
      event: (lost.find(({ event }) => event === 'PreToolUse') ?? lost[0])?.event,
    };
    return [{ ...settingsFile, hooks: lost, problems: [problem] }];
  });
}

function sameScript(hook: Hook, other: Hook): boolean {
  const script = ({ command }: Hook): string => command.slice(command.lastIndexOf('/') + 1).replace(/["']/g, '');
  return hook.event === other.event && script(hook) === script(other);
}

function linkProblems(files: Files): SettingsProblem[] {
  return ['.claude', ...SETTINGS_FILES].flatMap((file) => {
    const target = files.linkTarget(file);
    if (target === undefined || files.stat(file)) return [];
    const message = `${file} is a link to ${target}, which is not in the repository, so a fresh clone has no such settings.`;
    const fix = 'Commit the file itself in place of the link.';
    return [{ kind: 'file-not-read', message, fix, location: { file, line: 1, column: 1 } }];
  });
}

function variablesIn(env: unknown): [string, string][] {
  return Object.entries(isRecord(env) ? env : {})
    .filter(
      ([name, value]) =>
        /^[^=\0]+$/.test(name) &&
        name !== 'HOME' &&
        !isRecord(value) &&
        !Array.isArray(value) &&
        !String(value).includes('\0'),
    )
    .map(([name, value]) => [name, String(value)]);
}
