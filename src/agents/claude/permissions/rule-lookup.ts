import { posix } from 'node:path';
import { memoised } from '../../../core/memo.ts';
import { type Paths, pathWithin } from '../../../core/paths.ts';
import type { Files } from '../../../io/project/types.ts';
import { absolutePath } from '../calls.ts';
import { repositoryRoot } from '../root.ts';
import { EDITING_TOOLS } from '../tools.ts';
import type { Configuration, PermissionRule } from '../types.ts';
import type { FileUse } from './bash-files.ts';
import { pathMatcher } from './path-pattern.ts';
import { namesTool } from './rule-syntax.ts';

type Behavior = PermissionRule['behavior'];

/** What a check of one call asks about the permission rules and the project. */
export interface RuleLookup {
  paths: Paths;
  /** The rules that name the call's tool. */
  forTool(behavior: Behavior): PermissionRule[];
  /** Those of them that have a pattern. A Monitor call is compared only with the patterns for Bash. */
  patterns(behavior: Behavior): PermissionRule[];
  /** The Read or Edit rule that covers a path, or the file that it links to. */
  forPath(behavior: Behavior, access: FileUse['access'], path: string): PermissionRule | undefined;
  /** In the project, or in one of the `additionalDirectories`. */
  inWorkspace(path: string): boolean;
  /** In the project, and not there. */
  isMissing(path: string): boolean;
}

export function ruleLookup(
  tool: string,
  { rules, extraFolders = [], startIn }: Configuration,
  paths: Paths,
  files: Pick<Files, 'stat'>,
): RuleLookup {
  const toolRules = rules.filter(
    (rule) =>
      (namesTool(rule, tool) && !approvesOnlyBash(rule, tool)) || (EDITING_TOOLS.includes(tool) && bansReading(rule)),
  );
  const root = repositoryRoot({ startIn }, paths);
  const folders = [
    paths.project,
    ...extraFolders.map((folder) => absolutePath(folder, { ...paths, cwd: paths.project })),
  ];
  const matcherFor = memoised(6, (kind) =>
    pathMatcher(
      rules.filter((rule) => rule.pattern !== undefined && `${rule.behavior} ${rule.tool}` === kind),
      paths,
    ),
  );
  const forTool: RuleLookup['forTool'] = (behavior) => toolRules.filter((rule) => rule.behavior === behavior);
  return {
    paths,
    forTool,
    patterns: (behavior) => forTool(behavior).filter((rule) => rule.pattern !== undefined && rule.tool !== 'Monitor'),
    forPath(behavior, access, path) {
      const covering = matcherFor(`${behavior} ${access === 'read' ? 'Read' : 'Edit'}`);
      const inside = pathWithin(root, path);
      const real = inside && files.stat(inside)?.realPath;
      return covering(path) ?? (real ? covering(posix.join(root, real)) : undefined);
    },
    inWorkspace: (path) => folders.some((folder) => pathWithin(folder, path) !== undefined),
    isMissing(path) {
      const inside = pathWithin(root, path);
      return inside ? !files.stat(inside) : false;
    },
  };
}

/** Every other rule for Bash covers Monitor too. */
function approvesOnlyBash({ behavior, tool: named, pattern }: PermissionRule, tool: string): boolean {
  return behavior === 'allow' && named === 'Bash' && pattern === undefined && tool === 'Monitor';
}

/** A file that may not be read may not be written either. */
function bansReading({ behavior, tool, pattern }: PermissionRule): boolean {
  return behavior === 'deny' && tool === 'Read' && pattern === undefined;
}
