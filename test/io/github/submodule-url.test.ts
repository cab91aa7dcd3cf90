import fc from 'fast-check';
import { expect, test } from 'vitest';
import { submoduleRemote } from '../../../src/io/github/submodule-url.ts';

const PARENT = { serverUrl: 'https://github.com', name: 'acme/shop', token: async () => 'secret', isPrivate: true };

test.for([
  ['../hooks.git', 'acme/hooks'],
  ['../../other/hooks', 'other/hooks'],
  ['https://GitHub.com/acme/hooks.js/', 'acme/hooks.js'],
  ['git@github.com:acme/hooks.git', 'acme/hooks'],
  ['ssh://git@github.com:22/acme/hooks.git', 'acme/hooks'],
  ['https://github.com.example.invalid/acme/hooks', undefined],
  ['https://github.com@example.invalid/acme/hooks', undefined],
  ['https://github.com/acme/..', undefined],
  ['../../../hooks', undefined],
  ['file:///acme/hooks', undefined],
  ['ext::sh -c true', undefined],
  ['acme/hooks', undefined],
])('%s names %s', ([url, name]) => {
  expect(submoduleRemote(url, PARENT)?.name).toBe(name);
});

test("the token is only for a private repository's submodules of the same owner", () => {
  expect(submoduleRemote('../../ACME/hooks', PARENT).token).toBe(PARENT.token);
  expect(submoduleRemote('../../other/hooks', PARENT).token).toBeUndefined();
  expect(submoduleRemote('../hooks', { ...PARENT, isPrivate: false }).token).toBeUndefined();
});

test('no URL leads anywhere but to a repository on the server', () => {
  const part = fc.constantFrom('/', '..', '.', '.git', 'a', '@', ':', '?', '#', '%2e', '\\', '\n', 'a/b');
  const start = fc.constantFrom('../', '../../', 'https://github.com/', 'git@github.com:');
  const property = fc.property(start, fc.array(part, { maxLength: 5 }), (first, parts) => {
    const { serverUrl, name } = submoduleRemote(first + parts.join(''), PARENT) ?? PARENT;
    expect(new URL(`${serverUrl}/${name}.git`).href).toMatch(/^https:\/\/github\.com\/[\w-]+\/[\w.-]+\.git$/);
  });
  fc.assert(property, { seed: 13, numRuns: 2000 });
});
