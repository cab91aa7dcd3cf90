// Comparisons of real audits of a hook, as it is broken and fixed in turn.
import { expect, test } from 'vitest';
import { possiblyFixed } from '../../src/commands/diff/findings.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { KnownVerdicts } from '../../src/report/model/comparison/known-verdicts.ts';
import { audit, withHook } from '../support/audit.ts';
import { report } from './samples.ts';

const policy = { guards: { 'env-files': 'required' }, platforms: ['linux'] };
const hooked = (script) =>
  audit(
    withHook(
      { command: '{env.sh}', matcher: 'Bash|Monitor|Read|Edit|Write|Grep' },
      { 'env.sh': `#!/bin/sh\n${script}\n` },
    ),
    policy,
  );
const guard = (exitCode, filter = 'cat') =>
  hooked(`${filter} | grep -Eqi '\\.env([^a-z]|$)' || exit 0\necho 'Blocked: secrets' >&2\nexit ${exitCode}`);

const results = {
  working: await guard(2),
  exitsOne: await guard(1),
  needsJq: await guard(2, 'jq -c .tool_input'),
  blocksAll: await hooked('echo No >&2; exit 2'),
  offline: await hooked('curl -sf https://example.invalid/check || exit 0'),
  absent: await audit({ 'CLAUDE.md': 'Hello' }, policy),
};

test.each([
  ['working', 'exitsOne', ['guard-missing', 'wrong-exit-code'], []],
  ['exitsOne', 'working', [], ['guard-missing', 'wrong-exit-code']],
  ['exitsOne', 'needsJq', [], ['guard-missing', 'wrong-exit-code']],
  ['working', 'needsJq', ['open-without-tool'], []],
  ['needsJq', 'working', [], ['open-without-tool']],
  ['needsJq', 'absent', ['guard-missing'], []],
  ['exitsOne', 'absent', [], []],
  ['absent', 'exitsOne', ['wrong-exit-code'], []],
  ['absent', 'blocksAll', ['blocks-everything'], []],
  ['exitsOne', 'offline', [], []],
])('from %s to %s, %j are new and %j fixed', (from, to, added, fixed) => {
  const [{ findings, change }] = markChanges(
    report([results[to]]),
    report([results[from]], { createdAt: '2027-01-01T00:00:00Z' }),
  ).repositories;
  const rules = (some) =>
    [...new Set(some.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule))].sort();
  expect([rules(findings.filter(({ isNew }) => isNew)), rules(change.mended)]).toEqual([added, fixed]);
});

test.each(['absent', 'blocksAll', 'offline'])(
  "nor does a pull request fix a hook's exit code by making it %s",
  (to) => {
    const head = results[to];
    expect(
      possiblyFixed(head.findings, results.exitsOne.findings, filesOf({}), new KnownVerdicts(head, undefined)),
    ).toEqual([]);
  },
);
