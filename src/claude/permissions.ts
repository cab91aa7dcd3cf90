import { posix } from 'node:path';
import type { Files } from '../project/types.ts';
import { filesUsed } from './bash-files.ts';
import { readBash } from './bash-reading.ts';
import { commandOf, pathWithin, targetOf } from './calls.ts';
import { commandPattern } from './command-pattern.ts';
import { ruleForPath } from './path-pattern.ts';
import type { RuleParts } from './rule-syntax.ts';
import { currentToolName, EDITING_TOOLS, namesOfTool } from './tools.ts';
import type { Call, PermissionRule, Place } from './types.ts';
import { fitsWildcard } from './wildcard.ts';

/** What the permission rules, and Claude Code's own checks, make of a placed call. */
export interface Ruling {
  behavior?: PermissionRule['behavior'];
  rule?: PermissionRule;
  /** Claude Code prompts by itself in every mode, or in the default mode even when a rule or hook allows the call. */
  safetyPrompt?: 'always' | 'by-default';
  /** The call is refused before any hook can rewrite it. */
  beforeHooks?: boolean;
  /** The default mode runs it with no prompt. */
  harmless?: boolean;
  /** Why the model cannot tell. */
  doubt?: string;
}

export function ruleOn(call: Call, rules: PermissionRule[], place: Place, files: Files): Ruling {
  const command = commandOf(call);
  const target = targetOf(call, place);
  const pathRule = (behavior: string, tool: string, path: string): PermissionRule | undefined => {
    const candidates = rules.filter((rule) => rule.behavior === behavior && rule.tool === tool && rule.pattern);
    const real = files.stat(pathWithin(place.project, path) ?? '')?.realPath;
    return (
      ruleForPath(candidates, path, place) ??
      (real ? ruleForPath(candidates, posix.join(place.project, real), place) : undefined)
    );
  };
  const editing = EDITING_TOOLS.includes(call.tool);
  const reading = command === undefined ? undefined : readBash(command);
  const safetyPrompt = /\brm -\w+ (~|\/)$/.test(command ?? '') ? 'always' : undefined;
  for (const behavior of ['deny', 'ask', 'allow'] as const) {
    const own = rules.filter((rule) => rule.behavior === behavior && namesTool(rule, call.tool));
    let rule = own.find(({ pattern }) => pattern === undefined);
    if (target) rule ??= pathRule(behavior, editing ? 'Edit' : 'Read', target);
    if (target && behavior === 'deny') rule ??= pathRule(behavior, 'Read', target);
    if (reading && behavior !== 'allow') {
      const texts = [command ?? '', ...reading.steps.flatMap(({ spellings }) => spellings)];
      rule ??= own.find(({ pattern = '' }) => texts.some(commandPattern(pattern)));
      for (const { path, access } of behavior === 'deny' ? filesUsed(reading, place) : []) {
        rule ??= pathRule(behavior, access === 'read' ? 'Read' : 'Edit', path);
      }
    } else if (reading && !reading.opaque) {
      const each = reading.steps.map(({ core }) =>
        own.find(({ pattern = '' }) => commandPattern(pattern)(core.join(' '))),
      );
      rule ??= each.every(Boolean) ? each[0] : undefined;
    }
    if (rule) return { behavior, rule, safetyPrompt };
  }
  return { safetyPrompt, harmless: target !== undefined && !editing };
}

export function namesTool({ tool: name }: RuleParts, tool: string): boolean {
  if (name.startsWith('mcp__') && tool.startsWith(`${name}__`)) return true;
  return namesOfTool(tool).some((each) => fitsWildcard(currentToolName(name), each));
}
