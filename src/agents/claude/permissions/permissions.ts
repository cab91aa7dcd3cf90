import type { Call } from '../../../core/call.ts';
import type { Paths } from '../../../core/paths.ts';
import { fitsPattern } from '../../../core/text/patterns.ts';
import type { Files } from '../../../io/project/types.ts';
import { absolutePath, commandOf, targetOf } from '../calls.ts';
import { EDITING_TOOLS } from '../tools.ts';
import type { Configuration, PermissionRule } from '../types.ts';
import { type FileUse, filesUsed } from './bash-files.ts';
import { readBash } from './bash-reading.ts';
import { approvalOf, restrictingRule } from './bash-rules.ts';
import { mayReadOutside } from './outside-reads.ts';
import { isProtected, writesProtected } from './protected-paths.ts';
import { removesTooMuch, removingScripts } from './removals.ts';
import { type RuleLookup, ruleLookup } from './rule-lookup.ts';
import { sandboxApprovalOf } from './sandbox-approval.ts';

/** What the permission rules, and Claude Code's own checks, decide about a call. */
export interface PermissionResult {
  behavior?: PermissionRule['behavior'];
  rule?: PermissionRule;
  /** Claude Code prompts by itself: in every mode, or in the default mode even when a rule or hook allows the call. */
  safetyPrompt?: 'always' | 'by-default';
  /** The call is blocked before any hook can rewrite it. */
  beforeHooks?: boolean;
  /** The default mode runs it with no prompt. */
  harmless?: boolean;
}

/** Takes a call that `placeCall` has prepared. */
export function ruleOn(
  call: Call,
  configuration: Configuration,
  paths: Paths,
  files: Pick<Files, 'stat'>,
): PermissionResult {
  const lookup = ruleLookup(call.tool, configuration, paths, files);
  const byInput = confineReads(call, checkInput(call, lookup), configuration, lookup);
  const approval = sandboxApprovalOf(call, configuration, paths);
  // A rule for the whole tool wins, unless a pattern gave a stricter answer.
  for (const behavior of ['deny', 'ask', 'allow'] as const) {
    // In Claude Code's sandbox, a rule that asks before every command is passed over.
    const coversTool = (each: PermissionRule): boolean =>
      each.pattern === undefined && !(approval && behavior === 'ask');
    const rule = lookup.forTool(behavior).find((each) => coversTool(each) || namesParameter(each, call));
    if (rule) return { ...byInput, behavior, rule, beforeHooks: behavior === 'deny' && !rule.pattern };
    if (byInput.behavior === behavior) break;
  }
  const needsApproval = !byInput.behavior && !byInput.harmless;
  return approval && needsApproval ? { ...byInput, ...decidedBy(approval) } : byInput;
}

/** `blockReadsOutsideWorkingDirectories` blocks a file tool, and forces a prompt for a command. */
function confineReads(
  call: Call,
  result: PermissionResult,
  { outsideReadsBlock }: Configuration,
  lookup: RuleLookup,
): PermissionResult {
  if (!outsideReadsBlock || result.behavior === 'deny' || !mayReadOutside(call, lookup)) return result;
  if (commandOf(call) === undefined) return decidedBy(outsideReadsBlock);
  if (result.safetyPrompt === 'always') return result;
  return { ...decidedBy({ ...outsideReadsBlock, behavior: 'ask' }), safetyPrompt: result.safetyPrompt };
}

function checkInput(call: Call, lookup: RuleLookup): PermissionResult {
  const command = commandOf(call);
  if (command !== undefined) return checkCommand(command, lookup);
  const target = targetOf(call, lookup.paths);
  return target ? checkFile(call, target, lookup) : checkOtherTool(call, lookup);
}

function decidedBy(rule: PermissionRule | undefined): PermissionResult {
  return { behavior: rule?.behavior, rule };
}

function checkFile({ tool, input }: Call, path: string, { paths, forPath, inWorkspace }: RuleLookup): PermissionResult {
  const access = EDITING_TOOLS.includes(tool) ? 'write' : 'read';
  const denied = forPath('deny', access, path) ?? forPath('deny', 'read', path);
  if (denied) return { ...decidedBy(denied), beforeHooks: true };
  // Permission to edit a file includes reading it. A Read rule matters only where reading would prompt.
  const isRestricted = isProtected(path) || forPath('deny', 'write', path) || forPath('ask', 'write', path);
  const searched = tool === 'Glob' ? absolutePath(String(input.path ?? '.'), paths) : path;
  const editable = isRestricted ? undefined : forPath('allow', 'write', searched);
  const granted = editable ?? (inWorkspace(path) ? undefined : forPath('allow', access, path));
  return {
    ...decidedBy(forPath('ask', access, path) ?? granted),
    safetyPrompt: access === 'write' && isProtected(path) ? 'by-default' : undefined,
    harmless: access === 'read' && inWorkspace(path),
  };
}

function checkCommand(
  command: string,
  { paths, patterns, forPath, inWorkspace, isMissing }: RuleLookup,
): PermissionResult {
  const reading = readBash(command, paths);
  const uses = filesUsed(reading, paths).filter(({ detour }) => !detour || !isMissing(detour));
  const protectedPrompt = writesProtected(reading, uses) ? 'by-default' : undefined;
  const safetyPrompt = removesTooMuch(reading, paths) ? 'always' : protectedPrompt;

  // A write through a glob causes a prompt, and is never compared with the rules.
  const checked = uses.filter(({ access, via }) => access === 'read' || via !== 'glob');
  const denied = checked.map(({ access, path }) => forPath('deny', access, path)).find(Boolean);
  const restricted = restrictingRule(patterns('deny'), reading) ?? denied ?? restrictingRule(patterns('ask'), reading);
  if (restricted || safetyPrompt === 'always') return { ...decidedBy(restricted), safetyPrompt };

  // Inside `sh -c`, a deny rule only causes a prompt.
  const suspected = removingScripts(reading, paths)
    .map((script) => restrictingRule(patterns('deny'), script))
    .find(Boolean);
  if (suspected) return { behavior: 'ask', rule: suspected };

  const permitted = ({ access, path, via }: FileUse): boolean =>
    (inWorkspace(path) && (access === 'read' || via !== 'redirect')) || forPath('allow', access, path) !== undefined;
  const approval = approvalOf(patterns('allow'), reading, uses, permitted);
  const redirected = approval && uses.find(({ access, via }) => access === 'write' && via === 'redirect');
  const granted = approval?.rule ?? (redirected && forPath('allow', 'write', redirected.path));
  return { ...decidedBy(granted), safetyPrompt, harmless: approval !== undefined };
}

/** For these tools, the input field that a rule's pattern is compared with. */
const COMPARED_FIELDS = new Map([
  ['Agent', 'subagent_type'],
  ['Skill', 'skill'],
]);

function checkOtherTool({ tool, input }: Call, { patterns }: RuleLookup): PermissionResult {
  const url = String(input.url);
  const field = COMPARED_FIELDS.get(tool);
  const compared =
    tool === 'WebFetch' && URL.canParse(url) ? `domain:${new URL(url).hostname}` : field && String(input[field]);
  const fits = ({ pattern = '' }: PermissionRule): boolean =>
    compared !== undefined &&
    fitsPattern(
      compared.toLowerCase(),
      pattern.toLowerCase().replace(/[ :]\*$/, (end) => (tool === 'Skill' ? '*' : end)),
    );
  return decidedBy([...patterns('deny'), ...patterns('ask'), ...patterns('allow')].find(fits));
}

/** A deny or ask rule such as `Bash(run_in_background:true)` names a field of the input, other than the tool's main one. */
function namesParameter({ behavior, pattern = '' }: PermissionRule, { input }: Call): boolean {
  const [, field = '', value = ''] = /^(\w+)\s*:\s*(.+)$/.exec(pattern) ?? [];
  if (behavior === 'allow' || !Object.hasOwn(input, field) || /^(command|(file_|notebook_)?path|url)$/.test(field))
    return false;
  return fitsPattern(String(input[field]), value);
}
