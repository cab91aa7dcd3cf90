// What a change broke and what it mended, by call and condition.
import { readConfiguration } from '../../agents/claude/settings/configuration.ts';
import type { Finding } from '../../core/finding.ts';
import { SEVERITIES } from '../../core/finding.ts';
import { readHookSource } from '../../hook-source/read.ts';
import type { Files } from '../../io/project/types.ts';
import { compareFindings } from '../../report/model/compare.ts';
import { letsThrough } from '../../report/model/queries.ts';
import type { Target } from '../../runner/target.ts';
import { nestedTarget } from '../pipeline/nested.ts';

/** For each finding, whether each entry of its evidence shows on the other side too; or the finding, if it has none. */
export type Shown = boolean[][];

export function everywhere(findings: Finding[], isShown: boolean): Shown {
  return findings.map(({ evidence }) => Array(evidence.length || 1).fill(isShown));
}

/** One call that the base did not get wrong makes the whole finding new, so that a gap cannot widen unnoticed. */
export function markNew(findings: Finding[], onBase: Shown): Finding[] {
  return findings.map((finding, index) => {
    const evidence = finding.evidence.map((entry, at) => ({ ...entry, isNew: !onBase[index]?.[at] }));
    const isNew = evidence.length > 0 ? evidence.some((entry) => entry.isNew) : !onBase[index]?.[0];
    return { ...finding, evidence, isNew };
  });
}

/** A finding with no run to repeat is also new when it has grown more serious, or is a total of times that is. */
export function markWorsened(ofHead: Finding[], ofBase: Finding[]): Finding[] {
  return ofHead.map((finding) => {
    if (finding.evidence.length > 0) return finding;
    const was = ofBase.find(({ fingerprint }) => fingerprint === finding.fingerprint);
    const isWorse = was
      ? SEVERITIES.indexOf(finding.severity) < SEVERITIES.indexOf(was.severity)
      : finding.rule === 'slow-hook' && !ofBase.some(({ rule }) => rule === 'slow-hook');
    return isWorse ? { ...finding, isNew: true } : finding;
  });
}

/** The base's findings that the head lacks. Breaking or deleting a guard earns no credit for the faults that go with it. */
export function possiblyFixed(ofHead: Finding[], ofBase: Finding[], head: Files): Finding[] {
  const { mended } = compareFindings(ofHead, ofBase);
  if (!ofHead.some(({ isNew, severity }) => isNew && severity === 'error')) return mended;
  return mended.filter(
    (finding) =>
      (finding.rule.startsWith('guard-') && letsThrough(finding).length > 0) ||
      (finding.severity !== 'note' && finding.rule !== 'false-alarm' && head.stat(finding.file)),
  );
}

/** The base's findings, cut down to what the head no longer shows. */
export function noLongerShown(findings: Finding[], onHead: Shown): Finding[] {
  return markNew(findings, onHead)
    .filter(({ isNew }) => isNew)
    .map(({ isNew: _, evidence, ...finding }) => ({
      ...finding,
      evidence: evidence.flatMap(({ isNew, ...entry }) => (isNew ? [entry] : [])),
    }));
}

/** Whether any of these paths holds settings, or a file that a hook visibly uses, in this project or a nested one. */
export async function touchesHooks(changed: string[], target: Target): Promise<boolean> {
  const { project, policy } = target;
  if (changed.some((file) => /(^|\/)\.claude(\/settings[^/]*|\/hooks\/.*)?$/.test(file))) return true;
  for (const folder of policy.projects) {
    const inside = pathsBelow(`${folder}/`, changed);
    if (inside.length === 0 || project.stat(folder)?.kind !== 'directory') continue;
    if (await touchesHooks(inside, await nestedTarget(target, folder))) return true;
  }

  const { hooks } = readConfiguration(project, policy.baseline);
  const scripts = hooks.flatMap((hook) => readHookSource(hook, project).files);
  const code = [...hooks.map(({ command }) => command), ...scripts.map((file) => project.read(file))].join('\n');
  const used = ['.claude/settings.json', ...hooks.map(({ location }) => location.file), ...scripts];
  const paths = new Set(used.flatMap((file) => [file, project.stat(file)?.realPath]));
  return changed.some((file) => paths.has(file) || code.includes(`/${file}`));
}

/** The paths that start with `prefix`, less that. */
export function pathsBelow(prefix: string, paths: string[]): string[] {
  return paths.flatMap((file) => (file.startsWith(prefix) ? [file.slice(prefix.length)] : []));
}
