// The versions of Node and Python that a project asks for.
import { readText } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import { pinsOf } from '../io/sandbox/tools/version-managers.ts';
import type { Runtime } from '../verdict/mismatch.ts';

const RANGES: Record<Runtime, [file: string, range: RegExp]> = {
  Node: ['package.json', /"(?:engines|volta)"\s*:\s*\{[^}]*?"node"\s*:\s*"([^"]*)"/g],
  Python: ['pyproject.toml', /^\s*(?:requires-)?python\s*=\s*["']([^"']*)/gm],
};

export const VERSION_COMMANDS: Record<Runtime, string> = {
  Node: 'node --version',
  Python: '.venv/bin/python --version || python3 --version',
};

const byVersion = (one: string, other: string): number => one.localeCompare(other, 'en', { numeric: true });
/** A patch release brings no new feature. */
const featureRelease = (version: string): string => version.split('.').slice(0, 2).join('.');

export function isOlder(has: string, wants: string): boolean {
  return byVersion(featureRelease(has), featureRelease(wants)) < 0;
}

/** The newest of the version that it pins and the oldest that its manifest allows. */
export function wantedVersion(runtime: Runtime, files: Files): string | undefined {
  const [manifest, pattern] = RANGES[runtime];
  const oldestIn = (range: string): string[] =>
    (range.replace(/(<=?|!=)\s*[\d.]+/g, '').match(/\d+(\.\d+)*/g) ?? []).sort(byVersion).slice(0, 1);
  const allowed = [...(readText(manifest, files) ?? '').matchAll(pattern)].flatMap(([, range = '']) => oldestIn(range));
  const pinned = pinsOf((file) => readText(file, files))[runtime.toLowerCase()];
  return [...allowed, ...(pinned ? [pinned] : [])].sort(byVersion).at(-1);
}
