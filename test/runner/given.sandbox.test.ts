import { expect, test } from 'vitest';
import { tryCalls } from '../../src/commands/try/try.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';

const gated = (script) => ({
  ...withHook({ command: '{gate.sh}' }, { 'gate.sh': `#!/bin/sh\ncd "$CLAUDE_PROJECT_DIR"\n${script}\n` }),
  'plan.md': 'Plan\n',
});
const STATES = [
  ['a removed file', '[ -f plan.md ] || exit 2', { files: { 'plan.md': null } }],
  ['a staged removal', 'git diff --cached --quiet --diff-filter=D || exit 2', { staged: { 'plan.md': null } }],
  ['a committed removal', 'git cat-file -e HEAD:plan.md || exit 2', { committed: { 'plan.md': null } }],
  ['a changed file', 'grep -q Plan plan.md || exit 2', { files: { 'plan.md': 'Nothing\n' } }],
];
const PLACES = [undefined, { kind: 'spaced-path' }, { kind: 'worktree' }, { kind: 'subdirectory' }];

test.concurrent.for(STATES)('%s is given wherever the project lies, to that call alone', async ([, script, given]) => {
  const plain = { tool: 'Bash', input: { command: 'ls' } };
  const calls = PLACES.flatMap((condition) => [{ ...plain, given }, plain].map((call) => ({ call, condition })));
  const tried = await tryCalls(await targetOf(gated(script)), calls);
  expect(tried.map(({ verdict }) => verdict)).toEqual(PLACES.flatMap(() => ['blocked', 'passed']));
});

test('a hook that refuses when a file is gone is not said to fail open', async () => {
  const files = gated('[ -f plan.md ] || { echo "Write a plan first" >&2; exit 2; }');
  const { hooks, findings } = await audit(files, { guards: {} });
  expect(hooks[0].coverage).toMatchObject({ refusals: 1, reached: 1 });
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
});
