// Which projects of a repository are audited, and which of them must hold the policy's guards.
import { frontMatterHasHooks, usesClaudeCode } from '../../agents/claude/settings/configuration.ts';
import { foldersWithClaude, hasOwnSettings } from '../../agents/claude/settings/nested-projects.ts';
import { holdsPluginWithHooks, pluginFolders } from '../../agents/claude/settings/own-plugins.ts';
import { MANIFEST } from '../../agents/claude/settings/plugins.ts';
import { uniqueBy } from '../../core/collections.ts';
import { UserError } from '../../core/errors.ts';
import { fitsPattern } from '../../core/text/patterns.ts';
import { foldersDownTo, isWithin } from '../../io/project/files.ts';
import type { Files } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';

/** Each costs an audit. Those that the policy names do not count. */
const MAX_NESTED_PROJECTS = 100;

export interface ProjectToAudit {
  /** Undefined for the root. */
  folder?: string;
  /** Whether it must hold the policy's guards. Broken hooks and settings are findings either way. */
  needsGuards: boolean;
}

/**
 * The projects to audit, the root first. With none, the policy does not apply. A project of `base`, the repository
 * before a change, stays one for as long as its folder exists, so that deleting `.claude/` does not end the audit.
 */
export function projectsToAudit(files: Files, policy: Policy, base?: Files): ProjectToAudit[] {
  const earlier = (base ? projectsToAudit(base, policy) : []).filter(({ folder }) => hasFolder(files, folder));
  const all = [...projectsIn(files, policy), ...earlier];
  const needsGuards = (folder?: string): boolean => all.some((each) => each.folder === folder && each.needsGuards);
  const folders = [...new Set(all.map(({ folder }) => folder ?? ''))].sort().map((folder) => folder || undefined);
  const found = folders.filter((folder) => folder !== undefined && !policy.projects.includes(folder));
  if (found.length > MAX_NESTED_PROJECTS) {
    throw new UserError(
      `The repository has ${found.length} nested projects, over the limit of ${MAX_NESTED_PROJECTS}. ` +
        `List fixtures and templates under \`exclude\` in the policy. The first is ${found[0]}.`,
    );
  }
  return folders.map((folder) => ({ folder, needsGuards: needsGuards(folder) }));
}

export function hasFolder(files: Files, folder: string | undefined): boolean {
  return folder === undefined || files.stat(folder)?.kind === 'directory' || Boolean(files.absentSubmoduleAt?.(folder));
}

function projectsIn(files: Files, policy: Policy): ProjectToAudit[] {
  const nested = nestedProjects(files, policy);
  if (policy.appliesTo === 'all' || usesClaudeCode(files)) return [{ needsGuards: true }, ...nested];
  const isOmitted = pluginsOmittedFrom(undefined, files, policy);
  return holdsPluginWithHooks(files, (root) => !isOmitted(root)) ? [{ needsGuards: false }, ...nested] : nested;
}

function nestedProjects(files: Files, policy: Policy): Required<ProjectToAudit>[] {
  const named = policy.projects.map((folder) => ({ folder, needsGuards: true }));
  const found = foldersWithHooksOrSettings(files, (folder) => !exclusionOf(folder, policy)).map((folder) => ({
    folder,
    needsGuards: hasOwnSettings(files, folder) && isWorkedIn(folder, files),
  }));
  return uniqueBy([...named, ...found], ({ folder }) => files.stat(folder)?.realPath ?? folder);
}

function foldersWithHooksOrSettings(files: Files, isWanted: (folder: string) => boolean): string[] {
  return foldersWithClaude(files)
    .filter(isWanted)
    .filter((folder) => hasOwnSettings(files, folder) || frontMatterHasHooks(files, folder));
}

/** A submodule answers for its guards in its own repository, and what lies inside `.claude/` is a skill's material. */
function isWorkedIn(folder: string, { submodules = [] }: Files): boolean {
  return !/(^|\/)\.claude\//.test(folder) && !submodules.some(({ path }) => isWithin(path, folder));
}

/** Tells, by a plugin's folder in the repository, whether the policy excludes it or a deeper project audits it. */
export function pluginsOmittedFrom(folder: string | undefined, files: Files, policy: Policy): (at: string) => boolean {
  const deeper = nestedProjects(files, policy).filter(
    (each) => each.folder !== folder && isWithin(folder ?? '', each.folder),
  );
  // With no manifest it is known only from a catalog, which the deeper project may not hold.
  const isFoundDeeper = (at: string): boolean =>
    deeper.some((each) => isWithin(each.folder, at)) && files.stat(`${at}/${MANIFEST}`) !== undefined;
  return (at) => Boolean(exclusionOf(at, policy)) || isFoundDeeper(at);
}

/** What the report says of the repository's parts: those that were audited apart from the root, and those that were not. */
export function describeProjects(
  files: Files,
  policy: Policy,
  audited: ProjectToAudit[],
): RepositoryReport['nestedProjects'] {
  const isExcluded = (folder: string): boolean => Boolean(exclusionOf(folder, policy));
  const candidates = policy.exclude.length > 0 ? [...foldersWithClaude(files), ...pluginFolders(files)] : [];
  const excluded = new Set(candidates.flatMap((folder) => exclusionOf(folder, policy) ?? []));
  const absent = (files.submodules ?? []).filter(({ path, isPresent }) => !isPresent && !isExcluded(path));
  return [
    ...audited.flatMap(({ folder, needsGuards }) => (folder ? { path: folder, audited: true, needsGuards } : [])),
    ...[...excluded].sort().map((path) => ({ path, audited: false, reason: 'excluded' as const })),
    ...absent.map(({ path }) => ({ path, audited: false, reason: 'absent-submodule' as const })),
  ];
}

/** The outermost folder around this one that the policy excludes. The root and named projects are never excluded. */
function exclusionOf(folder: string, { exclude, projects }: Policy): string | undefined {
  if (folder === '.' || projects.includes(folder)) return undefined;
  return foldersDownTo(folder).find((each) => exclude.some((pattern) => fitsPattern(each, pattern)));
}
