// A hook that lacks a file because git ignores it. It works for its author, and for nobody who clones the repository.

import { posix } from 'node:path';
import type { Location } from '../core/location.ts';
import type { HookSource } from '../hook-source/read.ts';
import { ignoringPattern } from '../io/project/ignored.ts';
import { DEPENDENCY_FOLDERS } from '../io/project/listing.ts';
import type { Files } from '../io/project/types.ts';
import { HOME, type Run } from '../io/sandbox/types.ts';
import { errorLocation } from './crash.ts';

export interface IgnoredFile {
  cause: 'missing';
  why: string;
  fix: string;
  at?: Location;
}

const LACKED_FILE =
  /Cannot find module '([./][^']+)'|cannot open ([^\s:]+)|([^\s:]+): No such file|can't open file '([^']+)'/g;
const IN_PROJECT = new RegExp(`^${HOME}/[^/.][^/]*/`);

/** `isCertain` is false for a path that is only one of the places where the file might have been. */
export function ignoredFile(path: string, files: Files, isCertain = true): IgnoredFile | undefined {
  if (files.stat(path) || path.split('/').some((name) => DEPENDENCY_FOLDERS.includes(name))) return undefined;
  const rule = ignoringPattern(path, files);
  const isNamed = rule && (isCertain || !rule.pattern.includes('*'));
  if (!isNamed && !files.isLeftOut?.(path)) return undefined;
  const exception = rule ? `Take it out of \`${rule.pattern}\` in \`${rule.file}\`` : 'Stop ignoring it';
  return {
    cause: 'missing',
    why: `git ignores \`${path}\`, so a clone does not have it`,
    fix: `${exception} and commit it. If it is built, commit the result, or run the source that it is built from.`,
  };
}

/** A file that the hook's script imports, sources or starts, going by the error. */
export function ignoredDependency(run: Run, source: HookSource, files: Files): IgnoredFile | undefined {
  const folder = posix.dirname(source.script?.path ?? '.');
  const error = run.stderr.slice(0, 8000);
  const named = [...error.matchAll(LACKED_FILE)].map((match) => {
    const name = match.slice(1).find(Boolean) ?? '';
    return match[1]?.startsWith('.') ? posix.join(folder, name) : posix.normalize(name).replace(IN_PROJECT, '');
  });
  const module = /No module named '([\w.]+)'/.exec(error)?.[1]?.replaceAll('.', '/');
  const imported = module ? [`${folder}/${module}.py`, `${folder}/${module}/`] : [];
  const ignored = [
    ...named.flatMap((path) => [path, `${path}.js`]).map((path) => ignoredFile(path, files)),
    ...imported.map((path) => ignoredFile(posix.normalize(path), files, false)),
  ].find(Boolean);
  return ignored && { ...ignored, at: errorLocation(run, source) };
}
