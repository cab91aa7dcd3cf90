import { posix } from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import type { Files } from '../../../io/project/types.ts';
import type { Baseline, Configuration, MainAgent, SettingsProblem, UnseenPart } from '../types.ts';
import { unseenParts } from './absent-submodules.ts';
import { readJson } from './document.ts';
import { readEnvironment } from './environment.ts';
import { readFrontMatter } from './front-matter.ts';
import { activeSwitches, isPluginOnly } from './hook-switches.ts';
import { enforceLimit } from './limits.ts';
import { findMainAgent } from './main-agent.ts';
import { readManaged } from './managed.ts';
import { runningMods } from './mod-policy.ts';
import { readerOf } from './own-files.ts';
import { ownPlugins } from './own-plugins.ts';
import { readPermissionSettings } from './permission-settings.ts';
import type { ReadFile } from './plugins.ts';
import { inactive, readHooksFile, readSettings, type SettingsFile } from './settings.ts';

/** Paths in the root, any of which shows that sessions start there. */
const CLAUDE_MARKERS = ['.claude', 'CLAUDE.md'];
const LOCAL_SETTINGS = '.claude/settings.local.json';
export const SETTINGS_FILES = ['.claude/settings.json', LOCAL_SETTINGS];
const UNREAD_FILES = ['.claude/hooks/hooks.json', '.claude/hooks.json'];

/**
 * Everything that a session would load, and all that it would silently leave out. It starts in the root of `files`, or
 * in the folder `startIn`. Locations and plugin roots count from the root either way.
 */
export function readConfiguration(
  files: Files,
  baseline?: Baseline,
  { startIn = '.' }: { startIn?: string } = {},
): Configuration {
  const read = readerOf(files);
  const settings = settingsFilesFor(startIn, files).flatMap((file) => settingsAt(file, read));
  const managed = readManaged(baseline);
  // Later files override earlier ones.
  const byPrecedence = [...settings, ...managed.settings];
  const agentName = byPrecedence.map(({ values }) => values.agent).findLast((name) => typeof name === 'string');
  const agent =
    agentName && !isPluginOnly('agents', managed) ? findMainAgent(agentName, files, read, startIn) : undefined;
  const plugins = ownPlugins(files, read, byPrecedence, startIn);
  const own = [...settings, ...plugins.flatMap((plugin) => plugin.files), ...frontMatterFiles(files, read, agent)];
  const all = [
    ...own,
    ...unreadFiles(own, read),
    ...managed.settings,
    ...managed.plugins.flatMap((plugin) => plugin.files),
  ];

  const switches = activeSwitches(settings, managed);
  const hooks = all
    .flatMap((file) => file.hooks)
    .map((hook) => (files.top ? { ...hook, checkoutTop: files.top } : hook))
    .map((hook): Hook => {
      const switchedOffBy = hook.active === 'never' ? undefined : switches.find(({ turnsOff }) => turnsOff(hook))?.key;
      return switchedOffBy ? { ...inactive(hook), switchedOffBy } : hook;
    });
  const disabler = switches.find(
    ({ key, turnsOff }) =>
      turnsOff({ origin: 'settings', active: 'always' }) || hooks.some(({ switchedOffBy }) => switchedOffBy === key),
  );
  const mods = runningMods([...plugins, ...managed.plugins], managed).filter(
    (mod) => !switches.some(({ turnsOff }) => turnsOff(mod)),
  );
  enforceLimit('hooks', hooks.length + mods.length, 'The project');

  const unseen = unseenIn(files, startIn);
  return {
    ...(unseen.length > 0 && { unseen }),
    startIn: startIn === '.' ? undefined : startIn,
    hooks,
    mods,
    agent,
    ...readPermissionSettings(settings, managed),
    ...readEnvironment(settings, managed.settings),
    hooksDisabledAt: disabler?.location,
    hooksDisabledBy: disabler?.key,
    problems: [...linkProblems(files), ...all.flatMap(({ problems }) => problems)],
  };
}

/** What that session would load from submodules that are not at hand. */
export function unseenIn(files: Files, startIn = '.'): UnseenPart[] {
  const hasAbsent = files.top !== undefined || files.submodules?.some(({ isPresent }) => !isPresent);
  return hasAbsent ? unseenParts(files, settingsFilesFor(startIn, files), startIn) : [];
}

export function usesClaudeCode(files: Files): boolean {
  return CLAUDE_MARKERS.some((path) => files.stat(path) ?? files.linkTarget(path) ?? files.absentSubmoduleAt?.(path));
}

/** Whether a skill, command or agent of the session that starts in `folder` has hooks. */
export function frontMatterHasHooks(files: Files, folder: string): boolean {
  const read = readerOf(files);
  return frontMatterPaths(files, folder).some((file) => readFrontMatter(file, read(file) ?? '', 'hooks'));
}

/** Weakest first. Of the files at the top of the checkout, only the local one reaches a session that starts below it. */
function settingsFilesFor(startIn: string, { top = '.' }: Files): string[] {
  return [...new Set([...SETTINGS_FILES.map((file) => posix.join(startIn, file)), posix.join(top, LOCAL_SETTINGS)])];
}

function settingsAt(file: string, read: ReadFile): SettingsFile[] {
  const text = read(file);
  return text === undefined ? [] : [readSettings(readJson(file, text), { origin: 'settings', active: 'always' })];
}

function frontMatterPaths(files: Files, folder: string): string[] {
  const claude = posix.join(folder, '.claude');
  return files
    .list(claude)
    .filter((file) => /^\/(skills\/[^/]+\/SKILL|(commands|agents)\/.+)\.md$/.test(file.slice(claude.length)));
}

function frontMatterFiles(files: Files, read: ReadFile, mainAgent: MainAgent | undefined): SettingsFile[] {
  const listed = frontMatterPaths(files, '.');
  return [...new Set([...listed, ...(mainAgent ? [mainAgent.file] : [])])].flatMap((file) => {
    const document = readFrontMatter(file, read(file) ?? '', 'hooks');
    if (!document) return [];
    if (file === mainAgent?.file) return [readHooksFile(document, { origin: 'agent', active: 'always' })];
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
    if (target === undefined || files.stat(file) || files.absentSubmoduleAt?.(file)) return [];
    const message = `${file} is a link to ${target}, which is not in the repository, so a fresh clone has no such settings.`;
    const fix = 'Commit the file itself in place of the link.';
    return [{ kind: 'file-not-read', message, fix, location: { file, line: 1, column: 1 } }];
  });
}
