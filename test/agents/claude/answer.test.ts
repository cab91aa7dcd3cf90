import { expect, test } from 'vitest';
import { readAnswer } from '../../../src/agents/claude/hooks/answer.ts';
import { hookOf, runOf } from './support.ts';

const DENY = '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}';
const answerTo = (run, event = 'PreToolUse') => readAnswer(hookOf({}, {}, event), runOf(run));

test.each([
  [{ stdout: '{"decision":"deny"}' }, '"decision" must be "approve" or "block"'],
  [{ stdout: '{"permissionDecision":"deny"}' }, 'top level'],
  [{ stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}' }, '"hookEventName" is missing'],
  [{ stdout: DENY.replace('deny', 'DENY') }, '"permissionDecision" must be'],
  [{ stdout: '{"decision":"block","reason":null}' }, '"reason" must be a string'],
  [{ stdout: `Checking\n${DENY}` }, 'more than the one JSON object'],
  [{ stdout: '{"decision":"block","reason":"no "quotes""}' }, 'not valid JSON'],
  [{ stdout: "{'decision': 'block'}" }, 'not valid JSON'],
  [{ stderr: DENY }, 'stderr'],
  [{ stdout: '{"continue":false}' }, 'after the call has run'],
  [{ stdout: '{"block":true}' }, 'not in a field'],
])('the block in %j is ignored', (run, why) => {
  const { decision, ignored } = answerTo(run);
  expect(decision).toBeUndefined();
  expect(ignored).toEqual({
    meant: 'deny',
    why: expect.stringContaining(why),
    fix: expect.stringContaining(DENY.slice(0, -2)),
  });
});

test.each([
  [{ stdout: DENY }, 'PreToolUse'],
  [{ stdout: '{"decision":"deny"}', exitCode: 2 }, 'PreToolUse'],
  [{ stdout: '{"continue":true}' }, 'PreToolUse'],
  [{ stdout: JSON.stringify({ systemMessage: 'Answer {"decision": "block"} to refuse' }) }, 'PreToolUse'],
  [{ stdout: '{"tool_input":{"action":"deny"}}' }, 'PreToolUse'],
  [{ stdout: '{"continue":false}' }, 'UserPromptSubmit'],
  [{ stdout: '{"decision":"block","reason":"Run the tests"}' }, 'Stop'],
  [{ stdout: '{"decision":"approve"}' }, 'Stop'],
  [{ stdout: '{"decision":"deny"}' }, 'SessionStart'],
])('nothing is ignored in %j on %s', (run, event) => {
  expect(answerTo(run, event).ignored).toBeUndefined();
});

test.each([
  ['UserPromptSubmit', '{"decision":"deny"}', '"decision":"block"'],
  ['Stop', '{"hookSpecificOutput":{"hookEventName":"Stop","decision":"block"}}', '"decision":"block"'],
  ['PermissionRequest', DENY.replace('PreToolUse', 'PermissionRequest'), '"behavior":"deny"'],
])('on %s, the fix for %s is in the form of that event', (event, stdout, fix) => {
  expect(answerTo({ stdout }, event).ignored?.fix).toContain(fix);
});

test('the reason for exit 2 is stderr', () => {
  expect(answerTo({ exitCode: 2, stdout: 'unread', stderr: 'No\n' })).toEqual({
    decision: 'deny',
    via: 'exit-code',
    reason: 'No',
  });
});
