import { afterEach, expect, test, vi } from 'vitest';
import { UserError } from '../../src/core/errors.ts';
import { hostPathWithin } from '../../src/io/paths.ts';
import { Disk } from '../../src/io/project/disk.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { scratchFolder } from '../support/repository.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['/repo/a/b', 'a/b'],
  ['/repo/..a', '..a'],
  ['/repo', ''],
  ['/', undefined],
  ['/repository/a', undefined],
  ['/repo/a/../../b', undefined],
])('%s within /repo is %j', (file, expected) => {
  expect(hostPathWithin('/repo', file)).toBe(expected);
});

test('a file that cannot be read is a UserError', () => {
  const read = () => new Disk(scratchFolder()).leaf('x'.repeat(5000));
  expect(read).toThrow(UserError);
  expect(read).toThrow('Cannot read the repository: ENAMETOOLONG');
});

test('a temporary folder that cannot be made is a UserError', () => {
  vi.stubEnv('TMPDIR', `${scratchFolder()}/gone`);
  expect(() => temporaryFolder('test')).toThrow(UserError);
  expect(() => temporaryFolder('test')).toThrow('Cannot make a temporary folder: ENOENT');
});
