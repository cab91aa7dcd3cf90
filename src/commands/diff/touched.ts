// Whether a change can matter to the hooks.

import { isDeepStrictEqual } from 'node:util';
import { readConfiguration, SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { readHookSource } from '../../hook-source/read.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import { hasProject, targetIn } from '../pipeline/nested.ts';
import type { Audit } from '../pipeline/project.ts';

const SETTINGS_PATH = /(^|\/)\.claude(\/settings[^/]*|\/hooks\/.*|-plugin\/.*)?$/;

/** Whether any of these paths holds settings, or a file that a hook visibly uses, in this project or a nested one. */
export async function touchesHooks(changed: string[], target: Target): Promise<boolean> {
  const { project, policy } = target;
  if (changed.some((file) => SETTINGS_PATH.test(file))) return true;
  for (const folder of policy.projects) {
    const inside = pathsBelow(`${folder}/`, changed);
    if (inside.length === 0 || !hasProject(target, folder)) continue;
    if (await touchesHooks(inside, await targetIn(folder, target))) return true;
  }

  const { hooks, mods = [], agent } = readConfiguration(project, policy.baseline);
  // A mod can import any file of its plugin.
  if (mods.some(({ pluginRoot }) => pluginRoot === '.' || pathsBelow(`${pluginRoot}/`, changed).length > 0))
    return true;
  const scripts = hooks.flatMap((hook) => readHookSource(hook, project).files);
  const code = [...hooks.map(({ command }) => command), ...scripts.map((file) => project.read(file))].join('\n');
  const used = [
    ...SETTINGS_FILES,
    ...(agent ? [agent.file] : []),
    ...hooks.map(({ location }) => location.file),
    ...scripts,
  ];
  const paths = new Set(used.flatMap((file) => [file, project.stat(file)?.realPath]));
  return changed.some((file) => paths.has(file) || code.includes(`/${file}`));
}

/** Whether the other side has the audited settings and hook sources. A changed link can alter both from any path. */
export async function readsTheSame(audits: Audit[], other: Target): Promise<boolean> {
  for (const { folder, evidence } of audits) {
    if (!hasProject(other, folder)) return false;
    const isSame = await HookRunner.using(
      await targetIn(folder, other),
      async (runner) =>
        isDeepStrictEqual(runner.configuration, evidence.configuration) &&
        evidence.hooks.every(({ hook, source }) => isDeepStrictEqual(runner.sourceOf(hook), source)),
    );
    if (!isSame) return false;
  }
  return true;
}

/** The paths that start with `prefix`, without it. */
export function pathsBelow(prefix: string, paths: string[]): string[] {
  return paths.flatMap((file) => (file.startsWith(prefix) ? [file.slice(prefix.length)] : []));
}
