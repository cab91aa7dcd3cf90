import { expect, test } from 'vitest';
import { cloneNameOf, remoteAt, remoteOf } from '../../../src/io/project/remote.ts';
import { git, writeRepository } from '../../support/repository.ts';

test.for([
  ['https://user:token@git.example/acme/shop.git', 'https://git.example/acme/shop.git'],
  ['https://token@git.example/acme/shop', 'https://git.example/acme/shop'],
  ['git@git.example:acme/shop.git', 'git@git.example:acme/shop.git'],
  ['ssh://me@git.example/acme/shop.git', 'ssh://git@git.example/acme/shop.git'],
  ['https://git.example/acme/shop.git?token=secret', undefined],
  ['/home/me/shop', undefined],
])('the sandbox learns no secret from %s', ([url, shown]) => expect(remoteAt(url, []).url).toBe(shown));

test('only plain names of branches are kept', () => {
  expect(remoteAt(undefined, ['main', 'HEAD', 'a"]\n[core', '../x', 'release/1.0']).branches).toEqual([
    'main',
    'release/1.0',
  ]);
});

test('the default branch comes first: the one that origin names, or else a usual one', () => {
  const folder = writeRepository({ a: 'a' });
  expect(remoteOf(folder).branches).toEqual(['main']);
  git(folder, 'branch', 'master');
  expect(remoteOf(folder).branches).toEqual(['master']);

  git(folder, 'remote', 'add', 'origin', 'https://token@git.example/acme/shop.git');
  for (const name of ['master', 'trunk']) git(folder, 'update-ref', `refs/remotes/origin/${name}`, 'HEAD');
  git(folder, 'pack-refs', '--all');
  git(folder, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  expect(remoteOf(folder)).toEqual({ url: 'https://git.example/acme/shop.git', branches: ['trunk', 'master'] });
  expect([cloneNameOf(folder), cloneNameOf(`${folder}/web`)]).toEqual(['shop', 'web']);
});
