import { expect, test } from 'vitest';
import { fires, ifDefect, matcherDefect } from '../../../src/agents/claude/hooks/matchers.ts';
import { ruleDefect } from '../../../src/agents/claude/permissions/rule-defects.ts';
import { UserError } from '../../../src/core/errors.ts';
import { configurationOf, hookOf, PATHS } from './support.ts';

test.each([
  ['bash', 'Bash'],
  ['edit|write', 'Edit|Write'],
  ['Read Bash', 'Read|Bash'],
  ['MultiEdit', 'Edit'],
  ['Bash(*)', 'Bash'],
  ['Bash(git push:*)', 'Bash'],
  ['Bash(rm -rf *)|Read(.env)', 'Bash|Read'],
  ['Bash:*', undefined],
  ['^bash$', 'Bash'],
  ['(?i)bash', 'Bash'],
  ['Shell', 'Bash'],
  ['mcp__db', 'mcp__db__.*'],
  ['tool == "Bash" && tool_input.command matches "rm"', 'Bash'],
])('the matcher %s can be fixed as %s', (matcher, replacement) => {
  expect(matcherDefect(hookOf({}, { matcher }))?.replacement).toBe(replacement);
});

test.each(['*.env', '\\.env$', 'rm -rf', 'git commit.*'])('the matcher %s is dead', (matcher) => {
  expect(matcherDefect(hookOf({}, { matcher }))).toBeDefined();
});

test.each([
  '',
  '*',
  '.*',
  'Edit|MultiEdit',
  'Task',
  'TodoWrite',
  'Notebook.*',
  'mcp__db__query',
  'mcp__.*__write.*',
  '.*delete.*',
])('the matcher "%s" can fire', (matcher) => expect(matcherDefect(hookOf({}, { matcher }))).toBeUndefined());

test.each([
  ['SessionStart', 'Bash', true],
  ['SessionStart', 'startup|resume', false],
  ['PreCompact', 'Manual', true],
  ['Notification', 'some_new_kind', false],
  ['Stop', 'Bash', false],
  ['SubagentStop', 'reviewer', false],
])('on %s, the matcher %s is dead: %s', (event, matcher, isDead) => {
  expect(matcherDefect(hookOf({}, { matcher }, event)) !== undefined).toBe(isDead);
});

test('a matcher that backtracks without end is rejected', () => {
  const hook = hookOf({}, { matcher: '^((.*)*)*(.*)*!$' });
  expect(() => fires(hook, { tool: 'mcp__database__run_a_long_query', input: {} }, PATHS)).toThrow(UserError);
});

test.each([
  ['Bash(git *)|Bash(rm *)', 'Bash', 'PreToolUse', 'exactly one rule'],
  ['bash(git *)', 'Bash', 'PreToolUse', 'case-sensitive'],
  ['Edit(.env)', 'Write', 'PreToolUse', 'never lets through'],
  ['Bash(git *)', '', 'Stop', 'only on tool events'],
])('the "if" %s is dead under %s on %s', (condition, matcher, event, reason) => {
  expect(ifDefect(hookOf({ if: condition }, { matcher }, event))?.reason).toContain(reason);
});

test.each(['Bash(git push *)', 'Write(*.ts)', 'mcp__db__query'])('the "if" %s can fire', (condition) => {
  expect(ifDefect(hookOf({ if: condition }))).toBeUndefined();
});

const defectOf = (...deny) => {
  const { rules } = configurationOf({ permissions: { deny } });
  return ruleDefect(rules[0], rules);
};

test.each([
  ['Write(.env)', 'Edit(.env)'],
  ['Monitor(git push:*)', 'Bash(git push:*)'],
  ['Grep(secrets/**)', 'Read(secrets/**)'],
  ['read(.env)', 'Read(.env)'],
  ['Bash (rm *)', 'Bash(rm *)'],
  ['Read($HOME/.ssh/**)', 'Read(~/.ssh/**)'],
  ['Read(/home/me/.ssh/**)', 'Read(//home/me/.ssh/**)'],
  ['Read(.env:*)', 'Read(.env*)'],
  ['Read(!./.env.example)', 'Read(!.env.example)'],
  ['Bash(git * --force:*)', 'Bash(git * --force*)'],
  ['Bash(find:* -exec rm:*)', 'Bash(find * -exec rm*)'],
  ['Bash(rm -rf *:*)', 'Bash(rm -rf *)'],
  ['Bash(echo * > .env)', 'Edit(.env)'],
  ['WebFetch(https://example.com/*)', 'WebFetch(domain:example.com)'],
  ['Read(*.{pem,key})', undefined],
  ['Read(../secrets/**)', undefined],
])('the rule %s is dead, and fixed as %s', (rule, replacement) => {
  expect(defectOf(rule)).toEqual({ reason: expect.any(String), replacement });
});

test.each([
  'Read(./.env)',
  'Write',
  'Write(*)',
  'Task(Explore)',
  'mcp__db',
  'Bash(rm -rf /*)',
  'Bash(curl * | sh)',
  'Read(/lib/**)',
])('the rule %s is valid', (rule) => expect(defectOf(rule)).toBeUndefined());

test.each([
  ['Write(.env)', 'Edit(.env)'],
  ['Write(./.env)', 'Edit(.env)'],
])('%s has no defect beside %s', (dead, working) => {
  expect(defectOf(dead, working)).toBeUndefined();
});
