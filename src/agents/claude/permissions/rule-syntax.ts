import { fitsPattern } from '../../../core/text/patterns.ts';
import { currentToolName, namesOfTool } from '../tools.ts';
import type { PermissionRule } from '../types.ts';

export type RuleParts = Pick<PermissionRule, 'tool' | 'pattern'>;

/** Splits `Tool(pattern)`, or says why Claude Code skips it. */
export function parseRule(text: unknown): RuleParts | { why: string; fix: string } {
  const fix = 'Write it as Tool or Tool(pattern), such as "Read(./.env)".';
  if (typeof text !== 'string') return { why: 'is not a string', fix };
  if (text.trim() === '') return { why: 'is empty', fix };
  const [, tool, inner] = /^([^()]+)(?:\((.*)\))?$/s.exec(text) ?? [];
  if (tool === undefined) return { why: 'has brackets that do not pair up', fix };
  if (inner === '') return { why: 'has empty brackets', fix: `Write "${tool}" for every use of the tool.` };
  const pattern = inner === '*' ? undefined : inner?.replace(/\\([()\\])/g, '$1');
  return pattern === undefined ? { tool } : { tool, pattern };
}

export function namesTool({ tool: name }: RuleParts, tool: string): boolean {
  if (name.startsWith('mcp__') && tool.startsWith(`${name}__`)) return true;
  const names = namesOfTool(tool);
  return name.includes('*') ? names.some((each) => fitsPattern(each, name)) : names.includes(currentToolName(name));
}
