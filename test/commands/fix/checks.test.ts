import { expect, test } from 'vitest';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { targetOf, withHook } from '../../support/audit.ts';

const START = '#!/bin/sh\ngrep -q "git commit" || exit 0\n';
const MANIFEST = { 'package.json': '{ "scripts": { "lint": "true", "test": "true" } }' };

test.concurrent.for([
  ['npm run lint && npm test', 'npm run lint >&2 && npm test >&2 || exit 2'],
  ['[ -f package.json ] && npm test', '[ -f package.json ] && { npm test >&2 || exit 2; }'],
])('a failure of `%s` is made to block', async ([before, after]) => {
  const files = { ...withHook({ command: '{gate.sh}' }, { 'gate.sh': `${START}${before}\n` }), ...MANIFEST };
  const { changes } = await fixRepository(await targetOf(files, { guards: {} }));
  expect(changes['.claude/hooks/gate.sh']?.content).toBe(`${START}${after}\n`);
});
