import type { Call } from '../../../core/call.ts';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { commandOf, placeCall, powerShellCommandOf, targetOf } from '../calls.ts';
import { readBash } from '../permissions/bash-reading.ts';
import { meetsCommandCondition } from '../permissions/bash-rules.ts';
import { pathMatcher } from '../permissions/path-pattern.ts';
import { readPowerShell } from '../permissions/powershell-reading.ts';
import { meetsPowerShellCondition } from '../permissions/powershell-rules.ts';
import { namesTool, parseRule } from '../permissions/rule-syntax.ts';
import { currentToolName, namesOfTool, TOOLS } from '../tools.ts';
import type { Defect } from '../types.ts';
import { closeName, intendedTool, whyNoTool } from '../unknown-names.ts';
import { isToolEvent, traitsOf } from './events.ts';
import { type MatcherPattern, matches, readMatcher } from './matcher-pattern.ts';

/** Whether the matcher and the `if` of a hook on a tool event both match a call. */
export function fires(hook: Hook, call: Call, paths: Paths): boolean {
  if (!reachesTool(hook.matcher, currentToolName(call.tool))) return false;
  return hook.if === undefined || meetsCondition(hook.if, shownTo(hook.matcher, placeCall(call, paths)), paths);
}

/** Whether the matcher reaches a Monitor call only because that counts as Bash. */
export function seesAsBash(matcher: string | undefined, { tool }: Call): boolean {
  return tool === 'Monitor' && !matches(matcher, tool) && matches(matcher, 'Bash');
}

/** The call as a hook with that matcher is told of it. */
export function shownTo(matcher: string | undefined, call: Call): Call {
  if (!seesAsBash(matcher, call)) return call;
  const { command, description } = call.input;
  return { ...call, tool: 'Bash', input: { command, description } };
}

export function reachesTool(matcher: string | undefined, tool: string): boolean {
  return namesOfTool(tool).some((name) => matches(matcher, name));
}

function meetsCondition(condition: string, call: Call, paths: Paths): boolean {
  const rule = parseRule(condition);
  if (!('tool' in rule) || !namesTool(rule, call.tool)) return false;
  const { pattern } = rule;
  if (pattern === undefined) return true;
  const command = commandOf(call);
  if (command !== undefined) return meetsCommandCondition(pattern, readBash(command, paths));
  const script = powerShellCommandOf(call);
  if (script !== undefined) return meetsPowerShellCondition(pattern, readPowerShell(script));
  const target = targetOf(call, paths);
  return target !== undefined && pathMatcher([{ behavior: 'allow', pattern }], paths)(target) !== undefined;
}

/** Why the hook's matcher can never match. */
export function matcherDefect({ event, matcher = '' }: Pick<Hook, 'event' | 'matcher'>): Defect | undefined {
  const { matched, values } = traitsOf(event);
  const pattern = readMatcher(matcher);
  if (!matched || event === 'FileChanged' || pattern.kind === 'any') return undefined;

  const known = isToolEvent(event) ? TOOLS : values;
  const replacement = known && intendedMatcher(matcher, known);
  if (pattern.kind === 'invalid') {
    return { reason: `it is not a valid regular expression (${pattern.why})`, replacement };
  }
  if (isToolEvent(event)) {
    const reason = whyNoToolMatches(matcher, pattern);
    return reason ? { reason, replacement } : undefined;
  }
  if (!values || values.some((value) => matches(matcher, value))) return undefined;
  // Claude Code often adds kinds of notification, so only a misspelt name, or one of another form, is sure to be dead.
  if (event === 'Notification' && /^[a-z]+(_[a-z]+)+$/.test(matcher) && !replacement) return undefined;
  return { reason: `${event} matches on "${matched}", which is one of ${values.join(', ')}`, replacement };
}

function whyNoToolMatches(matcher: string, pattern: MatcherPattern): string | undefined {
  if (TOOLS.some((tool) => reachesTool(matcher, tool))) return undefined;
  if (pattern.kind === 'names') {
    const namesMcpTool = pattern.names.some((name) => /^mcp__\S+__\S+$/.test(name));
    return namesMcpTool ? undefined : whyNoTool(pattern.names[0] ?? matcher);
  }
  if (mayMatchMcpTool(matcher)) return undefined;
  const isMeantForInput = /\w\(|tool_input|==|[*/]\.?\w/.test(matcher);
  return isMeantForInput
    ? 'a matcher is compared with the name of the tool alone, never with its input; a pattern for the input belongs in "if"'
    : 'as a regular expression, it matches the name of no tool';
}

/** An MCP tool can have any name. So this is false only for text that no name holds, or that is meant for a built-in tool. */
function mayMatchMcpTool(regex: string): boolean {
  if (regex.includes('mcp')) return !/^mcp__[\w-]*\(.*[ :].*\)$/.test(regex);
  const namesBuiltIn = TOOLS.some((tool) =>
    new RegExp(`(?<![a-z_])${tool}(?![a-z_])`, tool === 'Bash' ? 'i' : '').test(regex),
  );
  return (
    !namesBuiltIn &&
    !/^\^\(?(\?:)?[a-zA-Z]|[ /="']|\\\./.test(regex) &&
    !/MultiEdit|^\W*(edit|write|read)\W*(\||$)/.test(regex)
  );
}

function intendedMatcher(matcher: string, known: readonly string[]): string | undefined {
  const words = matcher.replace(/(?<=\w)(\([^)]*\)|:[^|]*)/g, '').match(/[\w-]{2,}/g) ?? [];
  const names = words.flatMap((word) => {
    if (known !== TOOLS) return closeName(word, known) ?? [];
    return word.startsWith('mcp__') ? `${word.replace(/_+$/, '')}__.*` : (intendedTool(word) ?? []);
  });
  return [...new Set(names)].join('|') || undefined;
}

/** Why the hook's `if` can never match. */
export function ifDefect({ event, matcher, if: condition }: Hook): Defect | undefined {
  if (condition === undefined) return undefined;
  if (!isToolEvent(event))
    return { reason: `"if" is tested only on tool events, and on ${event} a hook that has one never runs` };
  const joined = /^([\w-]+\(.*?\))\s*(\|\|?|&&|,|or)\s*[A-Z]\w*(\(|$)|^\w+\s*[|,]\s*\w+$/.exec(condition);
  if (joined) return { reason: '"if" holds exactly one rule; give each rule a hook of its own' };
  const rule = parseRule(condition);
  if (!('tool' in rule)) return { reason: `it ${rule.why}` };
  if (rule.tool.startsWith('mcp__')) return undefined;

  const tools = TOOLS.filter((tool) => namesTool(rule, tool));
  if (tools.length === 0) {
    const tool = intendedTool(rule.tool);
    const reason = /^\w+$/.test(rule.tool) ? whyNoTool(rule.tool) : 'it is not a permission rule, such as Bash(git *)';
    return { reason, replacement: tool && condition.replace(rule.tool, tool) };
  }
  if (tools.some((tool) => reachesTool(matcher, tool)) || matcherDefect({ event, matcher })) return undefined;
  return { reason: `it names ${rule.tool}, which the matcher "${matcher}" never lets through` };
}
