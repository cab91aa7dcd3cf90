// Whether a container was given this machine's files, or nothing, or other files that the engine has at the same paths.
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import type { Mount } from '../layout.ts';

const BOOT_ID = '/proc/sys/kernel/random/boot_id';
const MOUNT_TABLE = '/proc/self/mountinfo';

interface View {
  kernel: string;
  /** For each mount's target, the mount points below it and the paths that were asked for. */
  files: Record<string, [device: string, inode: string, changedMs: string] | null>;
}

/** Code for Node in the container, which prints its `View` on one line. */
export function reportView(mounts: Mount[]): string {
  const points = mountPoints(existsSync(MOUNT_TABLE) ? readFileSync(MOUNT_TABLE, 'utf8') : '');
  const asked = mounts.flatMap(({ source, target }) => [
    target,
    ...points.flatMap((point) => (point.startsWith(`${source}/`) ? target + point.slice(source.length) : [])),
  ]);
  return `{
    const fs = require("fs"), files = {};
    const attempt = (read) => { try { return read(); } catch { return null; } };
    const table = attempt(() => fs.readFileSync("${MOUNT_TABLE}", "utf8")) ?? "";
    for (const file of [...${JSON.stringify(asked)}, ...(${mountPoints})(table)]) {
      const stats = attempt(() => fs.statSync(file, { bigint: true }));
      files[file] = stats && [stats.dev, stats.ino, stats.ctimeMs].map(String);
    }
    const line = Buffer.from(JSON.stringify({ kernel: attempt(() => fs.readFileSync("${BOOT_ID}", "utf8")), files }) + "\\n");
    for (let at = 0; at < line.length; ) at += fs.writeSync(1, line, at);
  }`;
}

/** Its source also runs in the container, so it uses nothing around it. */
function mountPoints(table: string): string[] {
  return table
    .split('\n')
    .flatMap((line) => line.split(' ')[4] ?? [])
    .map((point) => point.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))));
}

/** The sources of those `bound` mounts in whose place the container has something else. */
export function wronglyShown({ kernel, files }: View, mounts: Mount[], bound: Mount[]): string[] {
  const sharesKernel = existsSync(BOOT_ID) && readFileSync(BOOT_ID, 'utf8') === kernel;
  const innermostFirst = mounts.toSorted((one, other) => one.target.length - other.target.length).reverse();
  const wrong = Object.entries(files).flatMap(([file, shown]) => {
    const mount = innermostFirst.find(({ target }) => file === target || file.startsWith(`${target}/`));
    if (!mount || !bound.includes(mount)) return [];
    const own = identityOf(path.join(mount.source, pathWithin(mount.target, file) ?? ''));
    // A virtual machine that shares a folder gives its files other numbers, but keeps the time of their last change.
    const isSame = sharesKernel ? shown?.[0] === own?.[0] && shown?.[1] === own?.[1] : shown?.[2] === own?.[2];
    return isSame ? [] : mount.source;
  });
  return [...new Set(wrong)];
}

export function identityOf(file: string): View['files'][string] {
  try {
    const { dev, ino, ctimeMs } = statSync(file, { bigint: true });
    return [`${dev}`, `${ino}`, `${ctimeMs}`];
  } catch {
    return null;
  }
}

/** The sources that an engine names in its reason for not starting a container. */
export function namedIn(failure: string, bound: Mount[]): string[] {
  const isNamed = (source: string): boolean =>
    failure
      .split(source)
      .slice(1)
      .some((after) => /^([\s:"'`\\]|\.?$|\.\s)/.test(after));
  return bound.map(({ source }) => source).filter(isNamed);
}
