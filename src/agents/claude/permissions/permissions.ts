import { posix } from 'node:path';
import type { Call } from '../../../core/call.ts';
import { memoised } from '../../../core/memo.ts';
import type { Paths } from '../../../core/paths.ts';
import { pathWithin } from '../../../core/paths.ts';
import { fitsPattern } from '../../../core/text/patterns.ts';
import type { Files } from '../../../io/project/types.ts';
import { absolutePath, commandOf, targetOf } from '../calls.ts';
import { EDITING_TOOLS } from '../tools.ts';
import type { Configuration, PermissionRule } from '../types.ts';
import { type FileUse, filesUsed } from './bash-files.ts';
import { readBash } from './bash-reading.ts';
import { approvalOf, restrictingRule } from './bash-rules.ts';
import { pathMatcher } from './path-pattern.ts';
import { isProtected, writesProtected } from './protected-paths.ts';
import { removesTooMuch, removingScripts } from './removals.ts';
import { namesTool } from './rule-syntax.ts';

type Behavior = PermissionRule['behavior'];

/** What the permission rules, and Claude Code's own checks, make of a placed call. */
export interface Ruling {
  behavior?: Behavior;
  rule?: PermissionRule;
  /** Claude Code prompts by itself: in every mode, or in the default mode even when a rule or hook allows the call. */
  safetyPrompt?: 'always' | 'by-default';
  /** The call is refused before any hook can rewrite it. */
  beforeHooks?: boolean;
  /** The default mode runs it with no prompt. */
  harmless?: boolean;
}

interface Rulebook {
  paths: Paths;
  /** The rules with a pattern that name the call's tool. */
  patterns(behavior: Behavior): PermissionRule[];
  /** The Read or Edit rule that covers a path, or the file that it links to. */
  forPath(behavior: Behavior, access: FileUse['access'], path: string): PermissionRule | undefined;
  inWorkspace(path: string): boolean;
  isMissing(path: string): boolean;
}

export function ruleOn(call: Call, configuration: Configuration, paths: Paths, files: Pick<Files, 'stat'>): Ruling {
  // A file that may not be read may not be written either.
  const bansReading = ({ behavior, tool, pattern }: PermissionRule): boolean =>
    behavior === 'deny' && tool === 'Read' && pattern === undefined && EDITING_TOOLS.includes(call.tool);
  const own = configuration.rules.filter((rule) => namesTool(rule, call.tool) || bansReading(rule));
  const book = rulebook(configuration, own, paths, files);
  const [command, target] = [commandOf(call), targetOf(call, paths)];
  const specific =
    command !== undefined
      ? ruleOnCommand(command, book)
      : target
        ? ruleOnFile(call, target, book)
        : ruleOnOther(call, book);

  for (const behavior of ['deny', 'ask', 'allow'] as const) {
    const whole = own.find(
      (rule) => rule.behavior === behavior && (rule.pattern === undefined || namesParameter(rule, call)),
    );
    if (whole) return { ...specific, behavior, rule: whole, beforeHooks: behavior === 'deny' && !whole.pattern };
    if (specific.behavior === behavior) break;
  }
  return specific;
}

function rulebook(
  { rules, extraFolders = [] }: Configuration,
  own: PermissionRule[],
  paths: Paths,
  files: Pick<Files, 'stat'>,
): Rulebook {
  const folders = [
    paths.project,
    ...extraFolders.map((folder) => absolutePath(folder, { ...paths, cwd: paths.project })),
  ];
  const matcherFor = memoised(6, (kind) =>
    pathMatcher(
      rules.filter(({ behavior, tool, pattern }) => pattern !== undefined && `${behavior} ${tool}` === kind),
      paths,
    ),
  );
  return {
    paths,
    patterns: (behavior) => own.filter((rule) => rule.behavior === behavior && rule.pattern !== undefined),
    isMissing: (path) => path.startsWith(`${paths.project}/`) && !files.stat(posix.relative(paths.project, path)),
    inWorkspace: (path) => folders.some((folder) => pathWithin(folder, path) !== undefined),
    forPath(behavior, access, path) {
      const covering = matcherFor(`${behavior} ${access === 'read' ? 'Read' : 'Edit'}`);
      const inside = pathWithin(paths.project, path);
      const real = inside && files.stat(inside)?.realPath;
      return covering(path) ?? (real ? covering(posix.join(paths.project, real)) : undefined);
    },
  };
}

function decided(rule: PermissionRule | undefined): Ruling {
  return { behavior: rule?.behavior, rule };
}

function ruleOnFile({ tool, input }: Call, path: string, { paths, forPath, inWorkspace }: Rulebook): Ruling {
  const access = EDITING_TOOLS.includes(tool) ? 'write' : 'read';
  const denied = forPath('deny', access, path) ?? forPath('deny', 'read', path);
  if (denied) return { ...decided(denied), beforeHooks: true };
  // Leave to edit a file is leave to read it. A Read rule matters only where reading would prompt.
  const isRestricted = isProtected(path) || forPath('deny', 'write', path) || forPath('ask', 'write', path);
  const searched = tool === 'Glob' ? absolutePath(String(input.path ?? '.'), paths) : path;
  const editable = isRestricted ? undefined : forPath('allow', 'write', searched);
  const granted = editable ?? (inWorkspace(path) ? undefined : forPath('allow', access, path));
  return {
    ...decided(forPath('ask', access, path) ?? granted),
    safetyPrompt: access === 'write' && isProtected(path) ? 'by-default' : undefined,
    harmless: access === 'read' && inWorkspace(path),
  };
}

function ruleOnCommand(command: string, { paths, patterns, forPath, inWorkspace, isMissing }: Rulebook): Ruling {
  const reading = readBash(command, paths);
  const uses = filesUsed(reading, paths).filter(({ detour }) => !detour || !isMissing(detour));
  const safetyPrompt = removesTooMuch(reading, paths)
    ? 'always'
    : writesProtected(reading, uses)
      ? 'by-default'
      : undefined;

  // A write through a glob is prompted for, and never held against the rules.
  const checked = uses.filter(({ access, via }) => access === 'read' || via !== 'glob');
  const denied = checked.map(({ access, path }) => forPath('deny', access, path)).find(Boolean);
  const restricted = restrictingRule(patterns('deny'), reading) ?? denied ?? restrictingRule(patterns('ask'), reading);
  if (restricted || safetyPrompt === 'always') return { ...decided(restricted), safetyPrompt };

  // Inside `sh -c`, a deny rule is worth only a prompt.
  const suspected = removingScripts(reading, paths)
    .map((script) => restrictingRule(patterns('deny'), script))
    .find(Boolean);
  if (suspected) return { behavior: 'ask', rule: suspected };

  const permitted = ({ access, path, via }: FileUse): boolean =>
    (inWorkspace(path) && (access === 'read' || via !== 'redirect')) || forPath('allow', access, path) !== undefined;
  const approval = approvalOf(patterns('allow'), reading, uses, permitted);
  const redirected = approval && uses.find(({ access, via }) => access === 'write' && via === 'redirect');
  const granted = approval?.rule ?? (redirected && forPath('allow', 'write', redirected.path));
  return { ...decided(granted), safetyPrompt, harmless: approval !== undefined };
}

/** The input field that the pattern of a rule for some other tool is compared with. */
const SUBJECTS = new Map([
  ['Agent', 'subagent_type'],
  ['Skill', 'skill'],
]);

function ruleOnOther({ tool, input }: Call, { patterns }: Rulebook): Ruling {
  const url = String(input.url);
  const field = SUBJECTS.get(tool);
  const subject =
    tool === 'WebFetch' && URL.canParse(url) ? `domain:${new URL(url).hostname}` : field && String(input[field]);
  const fits = ({ pattern = '' }: PermissionRule): boolean =>
    subject !== undefined &&
    fitsPattern(
      subject.toLowerCase(),
      pattern.toLowerCase().replace(/[ :]\*$/, (end) => (tool === 'Skill' ? '*' : end)),
    );
  return decided([...patterns('deny'), ...patterns('ask'), ...patterns('allow')].find(fits));
}

/** A deny or ask rule such as `Bash(run_in_background:true)` names a field of the input, other than the tool's main one. */
function namesParameter({ behavior, pattern = '' }: PermissionRule, { input }: Call): boolean {
  const [, field = '', value = ''] = /^(\w+)\s*:\s*(.+)$/.exec(pattern) ?? [];
  if (behavior === 'allow' || !Object.hasOwn(input, field) || /^(command|(file_|notebook_)?path|url)$/.test(field))
    return false;
  return fitsPattern(String(input[field]), value);
}
