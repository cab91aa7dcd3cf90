import { expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { SHELLS } from '../../src/core/shell/shells.ts';
import { WRAPPERS } from '../../src/core/shell/wrappers.ts';
import { wrapperFor } from '../src/programs/wrappers.ts';
import { blockFor } from './support.ts';

/** `around` puts a command into a longer one. */
function expectSeenThrough(around) {
  const [dangerous, safe] = [around('git reset --hard'), around('git status')];
  expect(blockFor(bash(dangerous))?.guard, dangerous).toBe('git-history');
  expect(blockFor(bash(safe)), safe).toBeUndefined();
}

test.each([...WRAPPERS])('sees through %s, with each option of the common list', (name, { valued, commandOption }) => {
  const operands = '1 '.repeat(wrapperFor(name).own ?? 0);
  for (const options of ['', ...valued.map((option) => `${option} x`)])
    expectSeenThrough((command) => `${name} ${options} ${operands}${command}`);
  if (commandOption) expectSeenThrough((command) => `${name} ${operands}${commandOption} '${command}'`);
});

test.each([...SHELLS, 'fish'])('sees through %s -c', (shell) => {
  expectSeenThrough((command) => `${shell} -c '${command}'`);
});

test.each([
  'strace -f',
  'strace -c',
  'exec -c',
  'chrt --fifo 10',
  'chrt --fifo $PRIORITY',
  'chrt --idle',
  '/usr/bin/time -a -o times.txt',
  'flock -s job.lock',
  'script -q /dev/null',
  'pkexec -u root',
])('does not take the command after %s for a value', (wrapper) => {
  expectSeenThrough((command) => `${wrapper} ${command}`);
});
