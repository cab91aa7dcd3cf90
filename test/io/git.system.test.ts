import { afterEach, expect, test, vi } from 'vitest';
import { openCheckout } from '../../src/io/git/checkout.ts';
import { git } from '../../src/io/git/git.ts';
import { scratchFolder, writeRepository } from '../support/repository.ts';

const userError = (text) => ({ name: 'UserError', message: expect.stringContaining(text) });

afterEach(() => vi.unstubAllEnvs());

test('git is ended past its limit on output', async () => {
  const cwd = writeRepository({ a: 'x'.repeat(3e6) });
  const large = git(['cat-file', 'blob', 'HEAD:a'], { cwd, maxBytes: 2 ** 20 });
  await expect(large).rejects.toMatchObject(userError('limit of 1 MiB'));
});

test('a git that fails or cannot start gives its reason', async () => {
  const cwd = scratchFolder();
  await expect(git(['ls-files'], { cwd })).rejects.toMatchObject(userError('git ls-files failed: fatal: not a git'));
  await expect(git(['ls-files'], { cwd: `${cwd}/gone` })).rejects.toMatchObject(userError(`git in ${cwd}/gone`));
});

test('a missing git is not mistaken for a missing checkout', async () => {
  const folder = writeRepository({});
  await expect(openCheckout(scratchFolder())).rejects.toMatchObject(userError('is not in a git checkout'));
  vi.stubEnv('PATH', scratchFolder());
  await expect(openCheckout(folder)).rejects.toMatchObject(userError('git is not installed'));
});
