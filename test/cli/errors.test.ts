import { readFile } from 'node:fs/promises';

import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';

/** The debug log is global, so each test imports its own. */
async function debugging() {
  const modules = { ...(await import('../../src/core/debug.ts')), ...(await import('../../src/core/errors.ts')) };
  const lines = [];
  modules.enableDebug((line) => lines.push(line));
  return { ...modules, lines };
}
beforeEach(() => void vi.resetModules());

test("a user's mistake and a failed system call are not bugs", async () => {
  const { UserError, explainError, lines } = await debugging();

  const errors = [new UserError('No such rule.'), await readFile('no-such-file').catch((error) => error)];
  expect(errors.map(explainError)).toEqual(errors.map(({ message }) => message));
  expect(lines).toEqual([]);
});

test.each([new Error('Oops'), new TypeError('Oops'), 'Oops', undefined])('%s is a bug', async (error) => {
  expect((await debugging()).explainError(error)).toContain(`This is a bug in hookproof: ${error}. Please report it`);
});

test('a log that is limited to stacks shows neither runs nor the message of an error', async () => {
  const { debug, limitDebugToStacks, explainError, lines } = await debugging();
  limitDebugToStacks();
  debug(() => 'ran a hook of acme/secret');
  explainError(new Error('acme/secret printed:\n    at acme/secret/hook.js:1:1'));
  expect(lines.join('\n')).toMatch(/at .*errors\.test\.ts/);
  expect(lines.join('\n')).not.toContain('secret');
});

test("a hook's output stays one line of text in the log", async () => {
  const { debug, lines } = await debugging();
  const piece = fc.oneof(
    fc.constantFrom('\n', '\r', '::', '##[', '\x1b[2J', '\u2028', ' '),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      debug(() => pieces.join(''));
      expect(lines.pop()).not.toMatch(/[\p{Cc}\p{Zl}]|^\s*::|##\[/u);
    }),
    { seed: 1 },
  );
});
