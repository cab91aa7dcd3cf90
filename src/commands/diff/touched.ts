// Whether a change can matter to the hooks.

import { isDeepStrictEqual } from 'node:util';
import { readConfiguration, SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { readHookSource } from '../../hook-source/read.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import type { Audit } from '../pipeline/project.ts';
import { isBelow } from './edits.ts';

/** Attributes decide the line endings that a clone gets. */
const AFFECTS_HOOKS = /^\.claude(\/settings[^/]*|\/hooks\/.*)?$|(^|\/)(\.claude-plugin\/|\.gitattributes$)/;

/** Whether any of these paths holds the project's settings, or a file that one of its hooks visibly uses. */
export function touchesHooks(changed: string[], { project, policy }: Target): boolean {
  if (changed.some((file) => AFFECTS_HOOKS.test(file))) return true;
  const { hooks, mods = [], agent } = readConfiguration(project, policy.baseline);
  // A mod can import any file of its plugin.
  if (mods.some(({ pluginRoot }) => changed.some((file) => isBelow(pluginRoot, file)))) return true;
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
export function readsTheSame({ evidence }: Audit, other: Target): Promise<boolean> {
  return HookRunner.using(
    other,
    async (runner) =>
      isDeepStrictEqual(runner.configuration, evidence.configuration) &&
      evidence.hooks.every(({ hook, source }) => isDeepStrictEqual(runner.sourceOf(hook), source)),
  );
}
