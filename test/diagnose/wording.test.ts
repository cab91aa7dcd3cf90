import { expect, test } from 'vitest';
import { looksLikeGuard } from '../../src/diagnose/wording.ts';

test.for([
  'sys.exit(2)',
  'echo "Blocked: no deploys"',
  'echo "Verboten: kein Deploy"',
  'console.error("Rejected: no deploys")',
  'print("🚫 not here")',
])('%s may be meant to block', (text) => {
  expect(looksLikeGuard({ text })).toBe(true);
});

test.for([
  'new Promise((resolve, reject) => stdin.on("error", reject))',
  'if (error) reject(error);',
  "results.filter(({ status }) => status === 'rejected')",
  'https.request({ rejectUnauthorized: true })',
  'log("non-blocking upload started")',
  'echo "Reminder (not blocking): run the tests"',
  '"""Logs calls. Non-Blocking."""',
  'for content_block in message: log(content_block)',
])('%s is not', (text) => {
  expect(looksLikeGuard({ text })).toBe(false);
});
