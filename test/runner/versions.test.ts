import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf } from '../../src/io/project/memory.ts';
import { isOlder, wantedVersion } from '../../src/runner/versions.ts';

const manifest = (fields) => ({ 'package.json': JSON.stringify(fields) });

test.for([
  ['Node', { '.nvmrc': '\ufeffv22.4.1\r\n' }, '22.4.1'],
  ['Node', { '.nvmrc': 'lts/*\n' }, undefined],
  ['Node', { '.node-version': '# 18 is too old\n24\n' }, '24'],
  ['Node', { '.tool-versions': 'python 3.12.1\nnodejs 22.0.0\n' }, '22.0.0'],
  ['Node', manifest({ engines: { pnpm: '>=10', node: '^22.12 || ^20.19 || >=24' } }), '20.19'],
  ['Node', manifest({ engines: { node: '<25' }, dependencies: { node: '30' } }), undefined],
  ['Node', manifest({ engines: { node: '>=18' }, volta: { node: '22.1.0' } }), '22.1.0'],
  ['Python', { 'pyproject.toml': '[project]\nrequires-python = ">=3.12,<4"\n' }, '3.12'],
  ['Python', { 'pyproject.toml': 'python = "^3.9"\n', '.python-version': '3.13\n' }, '3.13'],
])('%s is asked for in %j', ([runtime, files, version]) => {
  const project = filesOf(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, { content }])));
  expect(wantedVersion(runtime, project)).toBe(version);
});

test('versions compare by their first two numbers', () => {
  const version = fc.array(fc.nat(30), { minLength: 3, maxLength: 3 });
  const property = fc.property(version, version, (has, wants) => {
    expect(isOlder(has.join('.'), wants.join('.'))).toBe((has[0] - wants[0] || has[1] - wants[1]) < 0);
    expect(isOlder(has.join('.'), `${has[0]}`)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
