// The names under which runs are recorded. They depend on content alone, never on the order of keys.
import { createHash } from 'node:crypto';
import type { Project } from '../../../src/io/project/types.ts';
import type { Job, Scene } from '../../../src/io/sandbox/types.ts';

const digest = (value: unknown, encoding: 'hex' | 'base64url') =>
  createHash('sha256').update(JSON.stringify(value)).digest(encoding);

const sorted = (record: object) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

export function projectDigest(project: Project, { machineFiles = {}, remote }: Scene = {}) {
  const files = project.list().map((name) => {
    const leaf = project.leaf(name);
    return [name, leaf && 'bytes' in leaf ? [leaf.mode, leaf.bytes().toString('base64')] : leaf?.link];
  });
  const machine = sorted(machineFiles).map(([name, file]) => [name, file.link, file.mode ?? '644', file.content]);
  return digest([files, machine, remote], 'hex').slice(0, 10);
}

/** The time limit is left out, since it depends on how long earlier runs took. */
export function jobDigest({ launches, files = [], ...rest }: Job) {
  const starts = launches.map(({ argv, env, stdin }) => [argv, sorted(env), stdin]);
  const staged = files.map(({ path, content, replace = false }) => [path, content, replace]);
  return digest([starts, staged, sorted(rest).filter(([, value]) => value !== undefined)], 'base64url').slice(0, 6);
}
