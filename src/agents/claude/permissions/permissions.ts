import type { Call } from '../../../core/call.ts';
import type { Paths } from '../../../core/paths.ts';
import { fitsPattern } from '../../../core/text/patterns.ts';
import type { Files } from '../../../io/project/types.ts';
import { absolutePath, commandOf, powerShellCommandOf, targetOf } from '../calls.ts';
import { EDITING_TOOLS } from '../tools.ts';
import type { Configuration, OwnSandbox, PermissionRule } from '../types.ts';
import { type FileUse, filesUsed } from './bash-files.ts';
import { readBash } from './bash-reading.ts';
import { approvalOf, restrictingRule } from './bash-rules.ts';
import { hidesReads, readsOutside } from './outside-reads.ts';
import { isAutoAllowed, isSandboxed } from './own-sandbox.ts';
import { filesNamed } from './powershell-cmdlets.ts';
import { readPowerShell } from './powershell-reading.ts';
import { powerShellApproval, removesEverything, restrictingPowerShellRule } from './powershell-rules.ts';
import { isProtected, writesProtected } from './protected-paths.ts';
import { removesTooMuch, removingScripts } from './removals.ts';
import { type RuleLookup, ruleLookup } from './rule-lookup.ts';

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
  const sandbox = isSandboxed(call, configuration.ownSandbox, paths) ? configuration.ownSandbox : undefined;
  const autoAllow = sandbox?.autoAllow;
  const block = configuration.outsideReadsBlock;
  const checked = checkInput(call, lookup);
  const byInput = block && meetsBlock(call, lookup, sandbox) ? underBlock(call, checked, block) : checked;
  // A rule for the whole tool wins, unless a pattern gave a stricter answer.
  for (const behavior of ['deny', 'ask', 'allow'] as const) {
    const isPassedOver = behavior === 'ask' && autoAllow !== undefined && call.tool === 'Bash';
    const rule = lookup
      .forTool(behavior)
      .find((each) => (each.pattern === undefined ? !isPassedOver : namesParameter(each, call)));
    if (rule) return { ...byInput, behavior, rule, beforeHooks: behavior === 'deny' && !rule.pattern };
    if (byInput.behavior === behavior) break;
  }
  const needsApproval = !byInput.behavior && !byInput.harmless && byInput.safetyPrompt !== 'always';
  return autoAllow && needsApproval && isAutoAllowed(call, paths) ? decidedBy(autoAllow) : byInput;
}

/** The sandbox takes over the block on reads, with no prompt: for commands that hide them, or with `autoAllow` for all. */
function meetsBlock(call: Call, lookup: RuleLookup, sandbox: OwnSandbox | undefined): boolean {
  if (sandbox) return !sandbox.autoAllow && readsOutside(call, lookup);
  return readsOutside(call, lookup) || hidesReads(call, lookup.paths);
}

/** `blockReadsOutsideWorkingDirectories` blocks a file tool, and forces a prompt for a command. */
function underBlock(call: Call, result: PermissionResult, block: PermissionRule): PermissionResult {
  if (result.behavior === 'deny' || result.safetyPrompt === 'always') return result;
  if (commandOf(call) === undefined) return decidedBy(block);
  return { ...decidedBy({ ...block, behavior: 'ask' }), safetyPrompt: result.safetyPrompt };
}

function checkInput(call: Call, lookup: RuleLookup): PermissionResult {
  const command = commandOf(call);
  if (command !== undefined) return checkCommand(command, lookup);
  const script = powerShellCommandOf(call);
  if (script !== undefined) return checkPowerShell(script, lookup);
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
  const deniedAmong = (files: FileUse[]): PermissionRule | undefined =>
    files
      .filter(({ access, via }) => access === 'read' || via !== 'glob')
      .map(({ access, path }) => forPath('deny', access, path))
      .find(Boolean);
  const restricted =
    restrictingRule(patterns('deny'), reading) ?? deniedAmong(uses) ?? restrictingRule(patterns('ask'), reading);
  if (restricted || safetyPrompt === 'always') return { ...decidedBy(restricted), safetyPrompt };

  // Inside `sh -c`, a deny rule only causes a prompt.
  const suspected = removingScripts(reading, paths)
    .map((script) => restrictingRule(patterns('deny'), script) ?? deniedAmong(filesUsed(script, paths)))
    .find(Boolean);
  if (suspected) return { behavior: 'ask', rule: suspected };

  const permitted = ({ access, path, via }: FileUse): boolean =>
    (inWorkspace(path) && (access === 'read' || via !== 'redirect')) || forPath('allow', access, path) !== undefined;
  const approval = approvalOf(patterns('allow'), reading, uses, permitted);
  const redirected = approval && uses.find(({ access, via }) => access === 'write' && via === 'redirect');
  const granted = approval?.rule ?? (redirected && forPath('allow', 'write', redirected.path));
  return { ...decidedBy(granted), safetyPrompt, harmless: approval !== undefined };
}

function checkPowerShell(command: string, { paths, patterns, forPath, inWorkspace }: RuleLookup): PermissionResult {
  const reading = readPowerShell(command);
  const uses = reading.broken ? [] : filesNamed(reading, paths);
  const safetyPrompt = removesEverything(reading) ? 'always' : undefined;
  const restricted =
    restrictingPowerShellRule(patterns('deny'), reading) ??
    uses.map(({ access, path }) => forPath('deny', access, path)).find(Boolean) ??
    restrictingPowerShellRule(patterns('ask'), reading);
  if (restricted || safetyPrompt) return { ...decidedBy(restricted), safetyPrompt };
  const isPermitted = uses.every(({ access, path }) => inWorkspace(path) || forPath('allow', access, path));
  const approval = isPermitted ? powerShellApproval(patterns('allow'), reading) : undefined;
  return { ...decidedBy(approval?.rule), harmless: approval !== undefined };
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
