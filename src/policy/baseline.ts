import { posix } from 'node:path';
import { MANAGED_SETTINGS } from '../agents/claude/settings/managed.ts';
import type { Baseline } from '../agents/claude/types.ts';
import { messageOf, UserError } from '../core/errors.ts';
import { MEBIBYTE } from '../io/units.ts';
import { LIMITS } from './limits.ts';
import type { PolicySource, SourceFile } from './source.ts';
import type { BaselinePlan } from './types.ts';

const PLUGINS = '/etc/claude-code/plugins';

const pluginRoot = (index: number): string => `${PLUGINS}/${index + 1}`;

/** Each file or folder of a baseline: where it is kept, beside the policy, and where a developer's machine has it. */
export function placements(plan: BaselinePlan, policyPath: string): { from: string; to: string }[] {
  const wanted = [
    ...Object.entries(plan.files),
    ...plan.plugins.map((folder, index) => [pluginRoot(index), folder] as const),
    ...(plan.settings ? [[MANAGED_SETTINGS, plan.settings] as const] : []),
  ];
  return wanted.map(([to, written]) => ({ from: posix.join(posix.dirname(policyPath), written), to }));
}

export async function readBaseline(plan: BaselinePlan, policyPath: string, source: PolicySource): Promise<Baseline> {
  const settings = plan.settings && MANAGED_SETTINGS;
  try {
    const placed = new Map<string, SourceFile>();
    for (const { from, to } of placements(plan, policyPath)) {
      const found = await source.filesAt(from);
      if (found.length === 0) throw new Error(`there is nothing at ${from}`);
      for (const file of found) placed.set(posix.join(to, posix.relative(from, file.path)), file);
      if (placed.size > LIMITS.baselineFiles) throw new Error(`it has more than ${LIMITS.baselineFiles} files`);
    }
    if (settings && !placed.has(settings)) throw new Error(`${plan.settings} is a folder, not a settings file`);
    return { files: await readAll(placed), settings, plugins: plan.plugins.map((_, index) => pluginRoot(index)) };
  } catch (error) {
    const { file, line, column } = plan.location;
    throw new UserError(`${file}:${line}:${column}: cannot read the baseline: ${messageOf(error)}.`);
  }
}

async function readAll(placed: Map<string, SourceFile>): Promise<Baseline['files']> {
  const files: Baseline['files'] = {};
  let bytes = 0;
  // Sorted, so that the policy's digest does not depend on the order in which a folder is listed.
  for (const [destination, file] of [...placed].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const content = await file.read();
    bytes += Buffer.byteLength(content);
    if (bytes > LIMITS.baselineBytes) throw new Error(`it is larger than ${LIMITS.baselineBytes / MEBIBYTE} MiB`);
    // Images and compiled files do not survive as text. A hook that needs one is reported when it fails to start.
    if (!content.includes('\0')) files[destination] = { content, mode: file.executable ? '755' : '644' };
  }
  return files;
}
