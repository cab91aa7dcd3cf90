import path from 'node:path';
import { expect, test } from 'vitest';
import { licensesOf } from '../../scripts/licenses.ts';
import { loadAsset } from '../../scripts/loaders.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';

const root = scratchFolder();
const manifest = (name, version) => JSON.stringify({ name, version, license: 'MIT' });
writeFiles(path.join(root, 'node_modules'), {
  '@scope/a/package.json': manifest('@scope/a', '1.0.0'),
  '@scope/a/LICENSE.md': 'Licence of a',
  '@scope/a/NOTICE': 'Notice of a',
  '@scope/a/vendor/COPYING': 'Licence of the code that a copied',
  '@scope/a/unused/LICENSE': 'Licence of unused code',
  '@scope/a/node_modules/b/package.json': manifest('b', '2.0.0'),
  '@scope/a/node_modules/b/license': 'Licence of b',
  'bare/package.json': manifest('bare', '3.0.0'),
});
const inPackages = (...files) => files.map((file) => path.join(root, 'node_modules', file));

test('gives every text that covers a bundled module, whatever the order of the modules', () => {
  const modules = [...inPackages('@scope/a/vendor/x.js', '@scope/a/node_modules/b/x.js'), path.join(root, 'src/x.ts')];
  const text = licensesOf(modules);
  expect(
    text
      .split('\n')
      .filter((line) => /^[^=]/.test(line))
      .slice(1),
  ).toEqual([
    '@scope/a 1.0.0 (MIT)',
    'Licence of a',
    'Notice of a',
    'Licence of the code that a copied',
    'b 2.0.0 (MIT)',
    'Licence of b',
  ]);
  expect(licensesOf(modules.toReversed())).toBe(text);
});

test('rejects a package that has no licence text', () => {
  expect(() => licensesOf(inPackages('bare/x.js'))).toThrow('bare 3.0.0 has no licence text');
});

test('covers a package inside an embedded program', async () => {
  const modules = [];
  await loadAsset(`${path.resolve('starter-guard/src/main.ts')}?program`, (chunk) => modules.push(...chunk.moduleIds));
  expect(licensesOf(modules)).toMatch(/^unbash .*\(ISC\)/m);
});
