import type { Call } from '../../../core/call.ts';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { nearest } from '../../../core/text/nearest.ts';
import { commandOf, placeCall, targetOf } from '../calls.ts';
import { readBash } from '../permissions/bash-reading.ts';
import { meetsCommandCondition } from '../permissions/bash-rules.ts';
import { pathMatcher } from '../permissions/path-pattern.ts';
import { namesTool, parseRule } from '../permissions/rule-syntax.ts';
import { currentToolName, namesOfTool, RETIRED_TOOLS, TOOLS } from '../tools.ts';
import type { Defect } from '../types.ts';
import { isToolEvent, traitsOf } from './events.ts';
import { matches, readMatcher } from './matcher-pattern.ts';

/** Whether a hook on a tool event is run for a call, placed or not, going by its matcher and its `if`. */
export function fires(hook: Hook, call: Call, paths: Paths): boolean {
  if (!reachesTool(hook.matcher, currentToolName(call.tool))) return false;
  return hook.if === undefined || meetsCondition(hook.if, placeCall(call, paths), paths);
}

function reachesTool(matcher: string | undefined, tool: string): boolean {
  return namesOfTool(tool).some((name) => matches(matcher, name));
}

function meetsCondition(condition: string, call: Call, paths: Paths): boolean {
  const rule = parseRule(condition);
  if (!('tool' in rule) || !namesTool(rule, call.tool)) return false;
  const { pattern } = rule;
  if (pattern === undefined) return true;
  const command = commandOf(call);
  if (command !== undefined) return meetsCommandCondition(pattern, readBash(command, paths));
  const target = targetOf(call, paths);
  return target !== undefined && pathMatcher([{ behavior: 'allow', pattern }], paths)(target) !== undefined;
}

/** Why no call or event can meet the hook's matcher. */
export function matcherDefect({ event, matcher = '' }: Hook): Defect | undefined {
  const { matched, values } = traitsOf(event);
  const known = isToolEvent(event) ? TOOLS : values;
  const pattern = readMatcher(matcher);
  if (!matched || event === 'FileChanged' || pattern.kind === 'any') return undefined;
  const replacement = known && intendedMatcher(matcher, known);
  if (pattern.kind === 'invalid')
    return { reason: `it is not a valid regular expression (${pattern.why})`, replacement };
  if (!known) return undefined;

  if (!isToolEvent(event)) {
    if (known.some((value) => matches(matcher, value))) return undefined;
    // Claude Code adds kinds of notification often, so only a misspelt or foreign name is sure to be dead.
    if (event === 'Notification' && /^[a-z]+(_[a-z]+)+$/.test(matcher) && !replacement) return undefined;
    return { reason: `${event} matches on "${matched}", which is one of ${known.join(', ')}`, replacement };
  }
  if (TOOLS.some((tool) => reachesTool(matcher, tool))) return undefined;
  if (pattern.kind === 'regex') {
    if (mayMatchMcpTool(matcher)) return undefined;
    const reason = /\w\(|tool_input|==|[*/]\.?\w/.test(matcher)
      ? 'a matcher is compared with the name of the tool alone, never with its input; a pattern for the input belongs in "if"'
      : 'as a regular expression, it matches the name of no tool';
    return { reason, replacement };
  }
  if (pattern.names.some((name) => /^mcp__\S+__\S+$/.test(name))) return undefined;
  return { reason: whyNoTool(pattern.names[0] ?? matcher), replacement };
}

/** An MCP tool can have any name, so only what no name holds rules one out. */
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

function whyNoTool(name: string): string {
  if (name.startsWith('mcp__')) return `"${name}" is compared exactly, and an MCP tool is named mcp__server__tool`;
  if (RETIRED_TOOLS.has(name)) return `Claude Code no longer has a tool named ${name}`;
  if (name.includes(' ')) return 'names are separated by "|" or ",", not by spaces';
  const cased = TOOLS.find((tool) => tool.toLowerCase() === name.toLowerCase());
  return cased ? `tool names are case-sensitive, and the tool is ${cased}` : `Claude Code has no tool named "${name}"`;
}

const FOREIGN_NAMES: [RegExp, string][] = [
  [/^(shell|terminal|sh|exec|command|run_?(shell_?)?command|execute_?(command|bash))$/i, 'Bash'],
  [/^(read_?file|file_?read|view)$/i, 'Read'],
  [/^(write_?file|file_?write|create(_?file)?)$/i, 'Write'],
  [/^(edit_?file|file_?edit|update|str_?replace\w*|apply_?patch)$/i, 'Edit'],
];

/** The tool that a name which is none most likely stands for. */
export function intendedTool(name: string): string | undefined {
  return RETIRED_TOOLS.get(name) ?? FOREIGN_NAMES.find(([sign]) => sign.test(name))?.[1] ?? closeName(name, TOOLS);
}

function closeName(name: string, known: readonly string[]): string | undefined {
  const found = nearest(name, known);
  const sameStart = found?.slice(0, 2).toLowerCase() === name.slice(0, 2).toLowerCase();
  return sameStart && Math.abs((found?.length ?? 0) - name.length) <= 2 ? found : undefined;
}

function intendedMatcher(matcher: string, known: readonly string[]): string | undefined {
  const words = matcher.replace(/(?<=\w)(\([^)]*\)|:[^|]*)/g, '').match(/[\w-]{2,}/g) ?? [];
  const names = words.flatMap((word) => {
    if (known !== TOOLS) return closeName(word, known) ?? [];
    return word.startsWith('mcp__') ? `${word.replace(/_+$/, '')}__.*` : (intendedTool(word) ?? []);
  });
  return [...new Set(names)].join('|') || undefined;
}

/** Why no call can meet the hook's `if`. */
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
  if (tools.some((tool) => reachesTool(matcher, tool)) || matcherDefect({ event, matcher } as Hook)) return undefined;
  return { reason: `it names ${rule.tool}, which the matcher "${matcher}" never lets through` };
}
