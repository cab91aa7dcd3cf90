// A deny or ask rule that Claude Code never applies.

import { ruleDefect } from '../../agents/claude/permissions/rule-defects.ts';
import { appendItems, setValue } from '../../agents/claude/settings/json-edit.ts';
import { isSameLocation } from '../../core/location.ts';
import { entryAt, replaceString } from '../../hook-source/edit/settings.ts';
import type { Fix } from '../fix.ts';

export const correctRule: Fix = ({ finding, files, evidence }) => {
  const { rules } = evidence.configuration;
  const rule = rules.find(({ location }) => isSameLocation(finding, location));
  // An allow rule that starts to count loosens the settings, which is for a person to decide.
  if (!rule || rule.behavior === 'allow') return [];
  const better = ruleDefect(rule, rules)?.replacement;
  if (better) return [{ summary: `Write \`${better}\``, edits: replaceString(files, finding, rule.text, better) }];

  const entry = entryAt(files, finding);
  const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(rule.text) ?? [];
  if (!entry || !choices) return [];
  const [first, ...rest] = choices.split(',').map((choice) => `${before}${choice.trim()}${after}`);
  const text = appendItems(setValue(entry.text, entry.path, first), entry.path.slice(0, -1), rest);
  return [{ summary: 'Write one rule for each choice', edits: entry.becomes(text) }];
};
