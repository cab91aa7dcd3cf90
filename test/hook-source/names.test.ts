import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hookNames } from '../../src/hook-source/names.ts';
import { readHookSource } from '../../src/hook-source/read.ts';
import { filesOf } from '../../src/io/project/memory.ts';

function namesOf(commands) {
  const named = commands.map((command, index) => {
    const location = { file: 'settings.json', line: index + 1, column: 1 };
    const hook = { id: `hook-${index}`, event: 'Stop', type: 'command', command, fields: {}, location };
    return { hook, source: readHookSource(hook, filesOf({})) };
  });
  return [...hookNames(named).values()];
}

const HOOKS = '"$CLAUDE_PROJECT_DIR"/.claude/hooks';
const LONG = '--an-option-that-is-far-too-long-for-the-name-of-a-hook';

test.for([
  ['their arguments', [`${HOOKS}/check.sh lint`, `${HOOKS}/check.sh types`], ['check.sh lint', 'check.sh types']],
  [
    'the scripts that they wrap',
    [`${HOOKS}/log.sh ${HOOKS}/a.sh`, `${HOOKS}/log.sh ${HOOKS}/b.sh`],
    ['log.sh a.sh', 'log.sh b.sh'],
  ],
  [
    'where they are registered',
    [`${HOOKS}/check.sh ${LONG} 1`, `${HOOKS}/check.sh ${LONG} 2`],
    ['check.sh at settings.json:1', 'check.sh at settings.json:2'],
  ],
  [
    'what a package runner starts',
    ['pnpm agent-tools:check-blocked-patterns', 'bunx tsx .github/scripts/lint-and-typecheck.ts'],
    ['pnpm agent-tools:check-blocked-patterns', 'bunx tsx lint-and-typecheck.ts'],
  ],
])('hooks are told apart by %s', ([, commands, names]) => {
  expect(namesOf(commands)).toEqual(names);
});

test('different commands never share a name', () => {
  const word = fc.constantFrom('sh', 'a/run.sh', 'b/run.sh', 'run.sh', 'lint', '&& true', '>/dev/null', LONG);
  const command = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.uniqueArray(command, { maxLength: 6 }), (commands) => {
      expect(new Set(namesOf(commands)).size).toBe(commands.length);
    }),
    { seed: 1 },
  );
});
