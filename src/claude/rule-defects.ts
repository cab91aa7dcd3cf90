import { intendedTool } from './matchers.ts';
import { namesTool } from './rule-syntax.ts';
import { TOOLS } from './tools.ts';
import type { Defect, PermissionRule } from './types.ts';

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

/** Why a rule can never take effect. A dead rule whose working twin stands beside it loses nothing, and has no defect. */
export function ruleDefect(rule: PermissionRule, allRules: PermissionRule[]): Defect | undefined {
  const defect = toolDefect(rule) ?? patternDefect(rule);
  const isTwin = ({ behavior, text }: PermissionRule): boolean =>
    behavior === rule.behavior && text === defect?.replacement;
  return allRules.some(isTwin) ? undefined : defect;
}

function toolDefect(rule: PermissionRule): Defect | undefined {
  const { tool, pattern, text } = rule;
  const consulted = pattern === undefined ? undefined : PATH_RULE_OF.get(tool);
  if (consulted) {
    const reason = `Claude Code checks paths against Read and Edit rules only, never against ${tool} rules`;
    return { reason, replacement: text.replace(tool, consulted) };
  }
  if (tool.startsWith('mcp__') || TOOLS.some((known) => namesTool(rule, known))) return undefined;
  const meant = intendedTool(tool.trim());
  return { reason: `Claude Code has no tool named "${tool}"`, replacement: meant && text.replace(tool, meant) };
}

function patternDefect({ tool, pattern }: PermissionRule): Defect | undefined {
  if (pattern === undefined) return undefined;
  const written = (better: string): string => `${tool}(${better})`;
  if (tool === 'Read' || tool === 'Edit') {
    const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(pattern) ?? [];
    if (choices) {
      const rules = choices.split(',').map((choice) => written(`${before}${choice.trim()}${after}`));
      return { reason: `braces are not expanded in a path; it takes one rule for each choice: ${rules.join(', ')}` };
    }
    const home = /^\$\{?HOME\}?\//;
    if (home.test(pattern))
      return { reason: 'variables are not expanded in a path', replacement: written(pattern.replace(home, '~/')) };
  }
  return undefined;
}
