import { expect, test } from 'vitest';
import { fillIn } from '../../../src/agents/claude/calls.ts';
import { EVENTS, isToolEvent } from '../../../src/agents/claude/hooks/events.ts';
import { launchOf } from '../../../src/agents/claude/hooks/launch.ts';
import { payloadFor } from '../../../src/agents/claude/hooks/payloads.ts';
import { TOOLS } from '../../../src/agents/claude/tools.ts';
import { readCases } from '../../support/cases.ts';
import { hookOf, PATHS } from './support.ts';

const recorded = readCases('payloads');
const entry = (id) => recorded.find((each) => each.id === id);

test('the events and tools are those of Claude Code', () => {
  const { offered, offeredWhenNamed, docsOnly } = entry('tools');
  expect([...EVENTS].sort()).toEqual(entry('events').names.sort());
  expect([...TOOLS].sort()).toEqual([...offered, ...offeredWhenNamed, ...docsOnly].sort());
});

test.each(recorded.filter(({ kind }) => kind === 'payload'))('$id has the real fields, in their order', ({ stdin }) => {
  const call = stdin.tool_name && { tool: stdin.tool_name, input: stdin.tool_input };
  const payload = payloadFor(stdin.hook_event_name, PATHS, { call });
  expect(Object.keys(payload)).toEqual(Object.keys(stdin));
  if (isToolEvent(stdin.hook_event_name)) expect(payload.tool_input).toEqual(fillIn(stdin, PATHS).tool_input);
  expect(Object.keys(payload.tool_response ?? {}).sort()).toEqual(Object.keys(stdin.tool_response ?? {}).sort());
});

test('every event that print mode can fire is recorded', () => {
  const fired = recorded.map(({ stdin }) => stdin?.hook_event_name);
  expect(EVENTS.filter((event) => !fired.includes(event))).toEqual(['TeammateIdle']);
});

test.each(['CLAUDE_ENV_FILE', 'CLAUDE_EFFORT'])('%s is set on the events that really have it', (name) => {
  const isSetOn = (event) => name in launchOf(hookOf({}, {}, event), { env: {} }, PATHS).env;
  expect(EVENTS.filter(isSetOn)).toEqual(entry('env').someEvents[name]);
});

test.each([
  ['SessionStart', 'compact', { source: 'compact' }],
  ['SubagentStop', 'code-reviewer', { agent_type: 'code-reviewer' }],
  ['PostToolUse', 'Write|Edit', { tool_name: 'Edit' }],
  ['PreToolUse', 'mcp__db__.*', { tool_name: 'mcp__db__x' }],
  ['FileChanged', '.envrc', { file_path: '/home/dev/project/.envrc' }],
])('on %s, the payload suits the matcher %s', (event, matcher, fields) => {
  expect(payloadFor(event, PATHS, { matcher })).toMatchObject(fields);
});
