// The files of pip, uv, Poetry, PDM and Pipenv.
import type { Manifest, ManifestFormat, Pin } from './manifest.ts';

/** A name, then extras, a version, a marker or a URL, as PEP 508 has it. */
const REQUIREMENT = /^([A-Z0-9][\w.-]*)\s*(?:$|[[(<>;@]|[=!~]=)/i;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'([^']*)'/g;
const OWN_VERSION = /^\s*(version|__version__)\s*=/;
/** In these tables of Poetry and Pipenv, and in uv's sources, each key is a package. */
const TABLE_OF_PACKAGES = /^\[(tool\.poetry\..*dependencies|(dev-)?packages|tool\.uv\.sources)\]/;
const OWN_CODE = /^(source = \{ (editable|virtual) =|editable = true|develop = true)/m;

export const PYTHON_FORMATS: ManifestFormat[] = [
  { file: /(^|\/)(pyproject\.toml|Pipfile|setup\.py)$/, read: readProjectFile },
  { file: /(^|\/)([\w.-]*(requirements|constraints)[\w./-]*\.(txt|in)|setup\.cfg)$/, read: readRequirements },
  { file: /(^|\/)((uv|poetry|pdm)\.lock|pylock(\.[\w-]+)?\.toml)$/, isLockfile: true, read: readTomlLock },
  { file: /(^|\/)Pipfile\.lock$/, isLockfile: true, read: readPipfileLock },
].map((format) => ({ ...format, ecosystem: 'python' }));

/** The one spelling that PEP 503 gives a name. */
export function normalisedName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

function pinsOf(requirement: string): Pin[] {
  const name = REQUIREMENT.exec(requirement)?.[1] ?? /#egg=([\w.-]+)/.exec(requirement)?.[1];
  return name ? [[normalisedName(name), requirement]] : [];
}

function readRequirements(text: string): Manifest {
  const lines = text.replaceAll('\\\n', ' ').split('\n');
  const bare = lines.map((line) => line.replace(/(^|\s)(#|--hash\b).*/, '').trim());
  return { pins: bare.flatMap(pinsOf) };
}

/** Any string that reads as a requirement is taken for one. A name that no package has changes nothing. */
function readProjectFile(text: string): Manifest {
  const manifest: Required<Manifest> = { pins: [], settings: [] };
  let table = '';
  for (const line of text.split('\n').filter((each) => !OWN_VERSION.test(each))) {
    if (line.startsWith('[')) table = line;
    const key = TABLE_OF_PACKAGES.test(table) ? /^["']?([\w.-]+)["']?\s*=/.exec(line)?.[1] : undefined;
    if (key) {
      manifest.pins.push([normalisedName(key), line]);
      continue;
    }
    const rest = line.replace(QUOTED, (quoted, double, single) => {
      const pins = pinsOf(double ?? single);
      manifest.pins.push(...pins);
      return pins.length > 0 ? '' : quoted;
    });
    if (/\w/.test(rest.replace(/#.*/, ''))) manifest.settings.push(rest.replace(/[\s,]/g, ''));
  }
  return manifest;
}

/** Programs write these, always in the same layout. */
function readTomlLock(text: string): Manifest {
  const entries = text.split(/^\[\[packages?\]\]$/m).slice(1);
  const pins = entries.flatMap((entry): Pin[] => {
    const name = /^name = "(.+)"$/m.exec(entry)?.[1];
    const spec = entry.match(/^(version|source|url|revision|resolved_reference|vcs|commit-id) = .*/gm);
    return name && !OWN_CODE.test(entry) ? [[normalisedName(name), spec]] : [];
  });
  return { pins };
}

function readPipfileLock(text: string): Manifest {
  const { _meta, ...groups } = JSON.parse(text);
  const entries = Object.values<Record<string, Record<string, unknown>>>(groups).flatMap(Object.entries);
  return { pins: entries.map(([name, { version, ref, file }]) => [normalisedName(name), [version, ref, file]]) };
}
