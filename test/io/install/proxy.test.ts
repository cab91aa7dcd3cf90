import { expect, test } from 'vitest';
import { isPublic } from '../../../src/io/install/proxy.ts';

test.each([
  '0.0.0.0',
  '10.1.2.3',
  '127.0.0.2',
  '169.254.1.1',
  '172.31.0.1',
  '192.168.0.1',
  '::',
  '::1',
  '::ffff:10.0.0.1',
  '::ffff:7f00:1',
  'fd00::1',
  'fe80::1',
])('%s is not public', (address) => expect(isPublic(address)).toBe(false));

test.each(['203.0.113.7', '172.32.0.1', '2001:db8::1'])('%s is public', (address) =>
  expect(isPublic(address)).toBe(true),
);
