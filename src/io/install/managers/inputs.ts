// Reading a repository's files for an install.
import { posix } from 'node:path';
import { parse } from 'yaml';
import { MEBIBYTE } from '../../units.ts';
import { INSTALL_LIMITS } from '../task.ts';
import type { Source } from './manager.ts';

export type Settings = Record<string, unknown>;

/** Reads files for one install, and refuses once they add up to more than the limit. */
export function readerOf({ project }: Source): (file: string) => Buffer | undefined {
  let left = INSTALL_LIMITS.inputBytes;
  return (file) => {
    const entry = project.stat(file);
    const leaf = entry?.kind === 'file' ? project.leaf(entry.realPath) : undefined;
    if (!leaf || 'link' in leaf) return undefined;
    left -= leaf.size;
    if (left < 0) throw new Error(`its files are over the limit of ${INSTALL_LIMITS.inputBytes / MEBIBYTE} MiB`);
    return leaf.bytes();
  };
}

export function plainText(bytes: Buffer | undefined): string {
  return `${bytes ?? ''}`.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** The text of a file beside the lock file. Empty if there is none. */
export function textBeside(source: Source, name: string): string {
  return plainText(readerOf(source)(posix.join(source.folder, name)));
}

export function lockText(source: Source): string {
  return textBeside(source, posix.basename(source.file));
}

export function yamlBeside(source: Source, name: string): Settings {
  return settingsIn(parse(textBeside(source, name), { logLevel: 'error', uniqueKeys: false, merge: true }));
}

export function settingsIn(value: unknown): Settings {
  return typeof value === 'object' && value !== null ? (value as Settings) : {};
}

export function only<Value>(settings: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => keys.includes(key)));
}

/** Takes files by their name beside the lock file. */
export function beside<Content>({ folder }: Source, files: Record<string, Content>): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [posix.join(folder, name), content]));
}
