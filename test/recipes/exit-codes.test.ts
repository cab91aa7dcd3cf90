import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnswer } from '../../src/agents/claude/hooks/answer.ts';

const page = readFileSync('docs/exit-codes.md', 'utf8');
const hook = { event: 'PreToolUse', type: 'command', timeoutMs: 1000 };
const decisionOn = (stdout) => readAnswer(hook, { ending: 'exit', exitCode: 0, stdout, stderr: '', ms: 1 }).decision;

test('the example is honoured, and the look-alikes are not', () => {
  expect(decisionOn(/```json\n(.*?)```/s.exec(page)[1])).toBe('ask');
  const lookAlikes = [...page.matchAll(/^\| `([^`]*\})` \|/gm)].map(([, output]) => output);
  expect(lookAlikes.map(decisionOn)).toEqual(Array(6).fill(undefined));
});
