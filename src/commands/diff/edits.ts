// What a change edits, as seen from one folder.
import { posix } from 'node:path';
import type { Files } from '../../io/project/types.ts';
import { isManifest, type ManifestChange, manifestChanges } from './packages/changes.ts';
import { pathsBelow } from './touched.ts';

export interface Edits {
  /** Apart from manifests and lockfiles. */
  files: string[];
  /** Also those outside the folder, which may decide the packages inside it. */
  manifests: ManifestChange[];
}

export function editsOf(changed: string[], before: Files, after: Files): Edits {
  return { files: changed.filter((file) => !isManifest(file)), manifests: manifestChanges(changed, before, after) };
}

export function editsWithin(folder: string | undefined, edits: Edits): Edits {
  if (!folder) return edits;
  const from = (file: string): string => posix.relative(`/${folder}`, `/${file}`) || '.';
  return {
    files: pathsBelow(posix.join(folder, '/'), edits.files),
    manifests: edits.manifests.map((each) => ({ ...each, file: from(each.file), scope: from(each.scope) })),
  };
}
