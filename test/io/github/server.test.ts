import { expect, test } from 'vitest';
import { addresses } from '../../../src/io/github/server.ts';

test.each([
  [undefined, {}, 'https://github.com', 'https://api.github.com'],
  [
    'https://git.example.com/',
    { GITHUB_API_URL: 'https://api.github.com' },
    'https://git.example.com',
    'https://git.example.com/api/v3',
  ],
  [
    undefined,
    { GITHUB_SERVER_URL: 'https://git.example.com' },
    'https://git.example.com',
    'https://git.example.com/api/v3',
  ],
  [
    undefined,
    { GITHUB_API_URL: 'https://git.example.com/api/v3/' },
    'https://git.example.com',
    'https://git.example.com/api/v3',
  ],
  [undefined, { GITHUB_API_URL: 'https://api.acme.ghe.com' }, 'https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://acme.ghe.com', {}, 'https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://api.github.com', {}, 'https://github.com', 'https://api.github.com'],
  [
    'https://git.example.com',
    { GITHUB_API_URL: 'https://git.example.com/rest' },
    'https://git.example.com',
    'https://git.example.com/rest',
  ],
])('the addresses from %s and %j belong to one server', (given, env, serverUrl, apiUrl) => {
  expect(addresses(given, env)).toEqual({ serverUrl, apiUrl });
});
