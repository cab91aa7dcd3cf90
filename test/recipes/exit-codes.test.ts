import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnswer } from '../../src/agents/claude/hooks/answer.ts';

const page = readFileSync('docs/exit-codes.md', 'utf8');
const hook = { event: 'PreToolUse', type: 'command', timeoutMs: 1000 };
const decisionOn = (stdout) => readAnswer(hook, { ending: 'exit', exitCode: 0, stdout, stderr: '', ms: 1 }).decision;

test('the example is a decision, and the outputs that only resemble it are not', () => {
  expect(decisionOn(/```json\n(.*?)```/s.exec(page)[1])).toBe('ask');
  const ignored = [...page.matchAll(/^\| `([^`]*\})` \|/gm)].map(([, output]) => output);
  expect(ignored.map(decisionOn)).toEqual(Array(6).fill(undefined));
});
