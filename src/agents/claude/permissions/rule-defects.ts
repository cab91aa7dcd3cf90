import { TOOLS } from '../tools.ts';
import type { Defect, PermissionRule } from '../types.ts';
import { intendedTool } from '../unknown-names.ts';
import { namesTool } from './rule-syntax.ts';

const PATH_TOOLS = ['Read', 'Edit'];

/** Tools whose paths Claude Code checks against another tool's rules. */
const PATH_RULE_OF = new Map([
  ['Write', 'Edit'],
  ['MultiEdit', 'Edit'],
  ['NotebookEdit', 'Edit'],
  ['Grep', 'Read'],
  ['Glob', 'Read'],
  ['NotebookRead', 'Read'],
  ['LS', 'Read'],
]);

/** Why a rule can never take effect. A dead rule has no defect if its working form is in the settings too. */
export function ruleDefect(rule: PermissionRule, allRules: PermissionRule[]): Defect | undefined {
  const defect = toolDefect(rule) ?? patternDefect(rule);
  const plain = (text = ''): string => text.replace(/\((\.|\*\*)\/(?=[^/]*$)/, '(');
  const isReplacement = ({ behavior, text }: PermissionRule): boolean =>
    behavior === rule.behavior && plain(text) === plain(defect?.replacement);
  return defect?.replacement && allRules.some(isReplacement) ? undefined : defect;
}

function toolDefect(rule: PermissionRule): Defect | undefined {
  const { tool, pattern, text } = rule;
  const consulted = pattern === undefined ? undefined : PATH_RULE_OF.get(tool);
  if (consulted) {
    const reason = `Claude Code checks paths against Read and Edit rules only, never against ${tool} rules`;
    return { reason, replacement: text.replace(tool, consulted) };
  }
  if (tool.startsWith('mcp__') || TOOLS.some((known) => namesTool(rule, known))) return undefined;
  const meant = TOOLS.includes(tool.trim()) ? tool.trim() : intendedTool(tool.trim());
  return { reason: `Claude Code has no tool named "${tool}"`, replacement: meant && text.replace(tool, meant) };
}

/** For each tool: a test for a pattern that matches nothing, why, and the rule that was meant (with `$1` and so on). */
const DEAD_PATTERNS: [tools: string[], test: RegExp, reason: string, meant?: string][] = [
  [PATH_TOOLS, /\{[^{}]*,[^{}]*\}/, 'braces are not expanded in a path, so each choice needs a rule of its own'],
  [PATH_TOOLS, /^\$\{?HOME\}?\/(.*)/, 'variables are not expanded in a path', 'TOOL(~/$1)'],
  [PATH_TOOLS, /^\$\{?CLAUDE_PROJECT_DIR\}?\/(.*)/, 'variables are not expanded in a path', 'TOOL(/$1)'],
  [
    PATH_TOOLS,
    /^(\/(?:(?:home|Users)\/[^/*]+\/\.|etc\/(?:passwd|shadow)).*)/,
    'a path that starts with one slash is relative to the project',
    'TOOL(/$1)',
  ],
  [PATH_TOOLS, /^\.\.\//, 'a relative pattern cannot leave the project; start it with ~/ or //'],
  [PATH_TOOLS, /^!\.\/(.*)/, 'an exception cannot start with ./', 'TOOL(!$1)'],
  [PATH_TOOLS, /^(?:file_)?path:(.*)/, 'a path is written by itself, with no field name', 'TOOL($1)'],
  [PATH_TOOLS, /^(.*?)\*?:\*$/, '":*" has a meaning in Bash rules only', 'TOOL($1*)'],
  [['Bash'], /^(?=[^*]*\*.)(.*?)\*?:\*$/, 'in a pattern that ends in ":*", every other * is literal', 'Bash($1*)'],
  [['Bash'], /^(.*) :\*$/, 'the space before ":*" would have to appear twice in the command', 'Bash($1 *)'],
  [
    ['Bash'],
    /^[^'">]*\*[^'">]*>>? ?(?!\/dev\/)([\w.][^\s'"]*)$/,
    'redirections are taken out of a command before it is compared',
    'Edit($1)',
  ],
  [['Monitor'], /^(?!\w+\s*:[^*])(.*)/, 'its commands are compared with Bash rules only', 'Bash($1)'],
  [['WebFetch'], /^https?:\/\/([^/:]+).*/, 'a WebFetch rule takes a domain, not a URL', 'WebFetch(domain:$1)'],
];

function patternDefect({ tool, pattern, behavior }: PermissionRule): Defect | undefined {
  if (pattern === undefined) return undefined;
  if (tool.startsWith('mcp__')) return { reason: 'a rule for an MCP tool takes no pattern', replacement: tool };
  const [, test, reason, meant] =
    DEAD_PATTERNS.find(([tools, each]) => tools.includes(tool) && each.test(pattern)) ?? [];
  if (!test || !reason) return undefined;
  // An allow rule is never widened into one for another tool.
  const isSafe = meant && !(behavior === 'allow' && meant.startsWith('Edit'));
  const replacement = isSafe ? pattern.replace(test, meant.replace('TOOL', tool)) : undefined;
  return { reason, replacement: replacement?.replaceAll(':* ', ' * ') };
}
