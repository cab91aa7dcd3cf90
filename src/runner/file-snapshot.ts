import { SETTINGS_FILES } from '../agents/claude/settings/configuration.ts';
import { readText } from '../hook-source/read.ts';
import type { Entry, Files } from '../io/project/types.ts';
import type { Evidence, FileSnapshot } from './evidence.ts';

/** `entries` are those that were looked up while the calls were judged. */
export function snapshotFiles(
  files: Files,
  entries: Map<string, Entry>,
  { configuration, hooks, calls, events }: Pick<Evidence, 'configuration' | 'hooks' | 'calls' | 'events'>,
): FileSnapshot {
  const settings = SETTINGS_FILES.find((file) => files.stat(file)) ?? '.claude/settings.json';
  const located = [
    ...configuration.hooks,
    ...configuration.rules,
    ...(configuration.mods ?? []),
    ...configuration.problems,
    ...[...calls, ...events].flatMap(({ declared }) => declared ?? []),
  ];
  const named = new Set([
    settings,
    configuration.hooksDisabledAt?.file ?? settings,
    ...located.map(({ location }) => location.file),
    ...hooks.flatMap(({ source, refusals = [] }) => [...source.files, ...refusals.map(({ file }) => file)]),
  ]);
  const texts = [...named].map((file) => [file, readText(file, files)]).filter(([, text]) => text !== undefined);
  return { settings, texts: Object.fromEntries(texts), entries: Object.fromEntries(entries) };
}
