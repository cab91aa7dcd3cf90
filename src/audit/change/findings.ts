// What a change broke and what it mended, by call and condition.
import path from 'node:path';
import { readConfiguration } from '../../claude/configuration.ts';
import type { Policy } from '../../policy/types.ts';
import type { Files } from '../../project/types.ts';
import { compareFindings } from '../../report/compare.ts';
import type { Finding } from '../../report/schema.ts';
import { scriptFiles } from './script-files.ts';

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

/** The base's findings that the head lacks. A guard that was just broken gets no credit for raising no false alarm. */
export function possiblyMended(ofHead: Finding[], ofBase: Finding[]): Finding[] {
  const breaks = ofHead.some(({ isNew, severity }) => isNew && severity === 'error');
  return compareFindings(ofHead, ofBase).mended.filter(({ rule }) => !(breaks && rule === 'false-alarm'));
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

/** Whether any of these paths holds settings, or a file that a hook visibly uses. */
export function touchesHooks(changed: string[], files: Files, policy: Policy): boolean {
  const { hooks } = readConfiguration(files, policy.baseline);
  const settings = ['.', ...policy.projects].map((folder) => path.posix.join(folder, '.claude/settings.json'));
  const scripts = hooks.flatMap((hook) => scriptFiles(hook, files));
  const code = [...hooks.map(({ command }) => command), ...scripts.map((file) => files.read(file))].join('\n');
  const used = [...settings, ...hooks.map(({ location }) => location.file), ...scripts];
  const paths = new Set(used.flatMap((file) => [file, files.stat(file)?.realPath]));
  return changed.some(
    (file) =>
      paths.has(file) ||
      code.includes(`/${file}`) ||
      /(^|\/)\.claude(\/settings[^/]*|\/hooks\/.*)?$/.test(file) ||
      policy.projects.some((folder) => file.startsWith(path.posix.join(folder, '.claude/'))),
  );
}
