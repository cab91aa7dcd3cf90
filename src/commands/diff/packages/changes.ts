// Which packages a change updates, adds or removes, as its manifests and lockfiles say.
import { posix } from 'node:path';
import type { Files } from '../../../io/project/types.ts';
import { ANY_PACKAGE } from '../../../io/sandbox/watch.ts';
import type { Ecosystem, Manifest, ManifestFormat } from './manifest.ts';
import { NODE_FORMATS } from './node.ts';
import { PYTHON_FORMATS } from './python.ts';

export interface ManifestChange {
  file: string;
  ecosystem: Ecosystem;
  /** The folder at or below which its packages are installed. */
  scope: string;
  /** The names of the packages that differ. */
  packages: string[];
  /** Those of them that it no longer has. */
  removed: string[];
  /** Its other lines that differ, such as a script's. */
  settings: string[];
}

const FORMATS = [...NODE_FORMATS, ...PYTHON_FORMATS];

function formatOf(file: string): ManifestFormat | undefined {
  return FORMATS.find((format) => format.file.test(file));
}

export function isManifest(file: string): boolean {
  return formatOf(file) !== undefined;
}

export function manifestChanges(changed: string[], before: Files, after: Files): ManifestChange[] {
  return changed.flatMap((file) => {
    const format = formatOf(file);
    if (!format) return [];
    const [old, current] = [read(format, file, before), read(format, file, after)];
    const common = { file, ecosystem: format.ecosystem, scope: scopeOf(file, format, after) };
    // A file that cannot be understood may have changed any package.
    if (!old || !current) return { ...common, packages: [ANY_PACKAGE], removed: [], settings: [] };
    const pins = ({ pins }: Manifest): string[] => pins.map((pin) => JSON.stringify(pin));
    const differing = inOneOnly(pins(old), pins(current)).map((pin): string => JSON.parse(pin)[0]);
    const packages = [...new Set(differing)].sort();
    const kept = new Set(current.pins.map(([name]) => name));
    return {
      ...common,
      packages,
      removed: packages.filter((name) => !kept.has(name)),
      settings: inOneOnly(old.settings ?? [], current.settings ?? []),
    };
  });
}

function read(format: ManifestFormat, file: string, files: Files): Manifest | undefined {
  try {
    const text = files.read(file);
    return text === undefined ? { pins: [] } : format.read(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));
  } catch {
    return undefined;
  }
}

/** A manifest with no lockfile beside it may be a workspace's, whose packages are installed above it. */
function scopeOf(file: string, { ecosystem, isLockfile }: ManifestFormat, files: Files): string {
  const folder = posix.dirname(file);
  const isLockfileHere = (other: string): boolean => {
    const format = posix.dirname(other) === folder ? formatOf(other) : undefined;
    return format?.ecosystem === ecosystem && format.isLockfile === true;
  };
  return isLockfile || files.list(folder).some(isLockfileHere) ? folder : '.';
}

function inOneOnly(one: string[], other: string[]): string[] {
  const [inOne, inOther] = [new Set(one), new Set(other)];
  return [...one.filter((each) => !inOther.has(each)), ...other.filter((each) => !inOne.has(each))];
}
