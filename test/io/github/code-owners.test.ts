import { expect, test } from 'vitest';
import { codeOwnersOf } from '../../../src/io/github/code-owners.ts';
import { memoryProject } from '../../support/memory-project.ts';

const ownersBy = (files) => codeOwnersOf('.claude/settings.json', memoryProject(files, 'project'));

test.each([
  ['* @acme/all', ['@acme/all']],
  [
    '* @acme/all\r\n/.claude/ @acme/security dev@example.com # hooks @not-an-owner\r\n',
    ['@acme/security', 'dev@example.com'],
  ],
  ['.claude/ @acme/security\n* @acme/all', ['@acme/all']],
  ['* @acme/all\n*.json', []],
  ['* @acme/all\n/* @acme/top\n/src/ @acme/web\n.Claude/ @acme/case', ['@acme/all']],
  ['.claude/* @acme/security', ['@acme/security']],
  ['* @acme/all\n!.claude/ @a\n[.]claude/ @b', ['@acme/all']],
  ['* <b>bold</b> @acme/all @acme/all', ['@acme/all']],
])('%j gives %j', (text, owners) => {
  expect(ownersBy({ CODEOWNERS: text })).toEqual(owners);
});

test('only the first file counts', () => {
  expect(ownersBy({ '.github/CODEOWNERS': '/src/ @a', CODEOWNERS: '* @b' })).toEqual([]);
  expect(ownersBy({ 'docs/CODEOWNERS': '* @c' })).toEqual(['@c']);
  expect(ownersBy({})).toEqual([]);
});
