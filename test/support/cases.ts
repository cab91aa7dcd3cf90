// Loads test/cases. test/README.md explains the formats.
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import type { FileSet } from '../../src/io/project/types.ts';

const CASES = 'test/cases';

const readYaml = (name: string) => parse(readFileSync(`${CASES}/${name}.yaml`, 'utf8'), { maxAliasCount: -1 });

const READERS = {
  calls: () => JSON.parse(readFileSync(`${CASES}/calls.json`, 'utf8')),
  faults: () => readYaml('faults/index').map(withItsFiles),
  payloads: () => readYaml('payloads'),
  accidents: () => readYaml('accidents'),
  reach: () => readYaml('reach'),
  search: () => readYaml('search'),
  platforms: () => readYaml('platforms'),
  toolchains: () => readYaml('toolchains'),
  refusals: () => readYaml('refusals'),
  proof: () => readYaml('proof'),
  verdicts: () => readYaml('verdicts').map((each: { files: FileSet }) => ({ ...each, files: fileSetOf(each.files) })),
};

export const readCases = (name: keyof typeof READERS) => READERS[name]();

/** A plain string stands for a file's content. */
export function fileSetOf(files: Record<string, string | FileSet[string]>): FileSet {
  return Object.fromEntries(
    Object.entries(files).map(([name, entry]) => [name, typeof entry === 'string' ? { content: entry } : entry]),
  );
}

function withItsFiles({ base, restored = [], ...sample }: { id: string; base: string[]; restored?: string[] }) {
  const shared = Object.assign({}, ...base.map((name) => readFolder(`${CASES}/faults/_base/${name}`)));
  const files = { ...shared, ...readFolder(`${CASES}/faults/${sample.id}/files`) };
  const fixed = {
    ...Object.fromEntries(restored.map((name) => [name, shared[name]])),
    ...readFolder(`${CASES}/faults/${sample.id}/fixed`),
  };
  return Object.keys(fixed).length > 0 ? { ...sample, files, fixed } : { ...sample, files };
}

/** Names are stored without their dots, so that neither Claude Code nor git acts on a sample. */
function readFolder(folder: string): FileSet {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const realName = (name: string) => name.replace(/^claude\//, '.claude/').replace(/(^|\/)dot-/g, '$1.');
  return Object.fromEntries(
    names
      .filter((name) => !lstatSync(path.join(folder, name)).isDirectory())
      .map((name) => [realName(name), readEntry(path.join(folder, name))]),
  );
}

function readEntry(file: string): FileSet[string] {
  const stats = lstatSync(file);
  if (stats.isSymbolicLink()) return { link: readlinkSync(file) };
  const content = readFileSync(file, 'utf8');
  return stats.mode & 0o100 ? { content, mode: '755' } : { content };
}
