import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bash, read, write } from '../../src/catalogue/calls.ts';
import { describeCall } from '../../src/catalogue/describe.ts';
import { GUARD_IDS } from '../../src/core/guard-ids.ts';
import { scratchFolder, writeFiles } from '../../test/support/repository.ts';
import { disk } from '../src/disk.ts';
import { blockFor, LABELLED } from './support.ts';

const named = (cases) => cases.map(({ call }) => describeCall(call));

describe.each(GUARD_IDS)('%s', (id) => {
  const own = LABELLED.filter(({ guard }) => guard === id);

  test('stops its dangerous calls by itself', () => {
    expect(named(own.filter(({ dangerous, call }) => dangerous && !blockFor(call, { guards: [id] })))).toEqual([]);
  });

  test('has safe calls that no guard stops', () => {
    expect(named(own.filter(({ dangerous, call }) => !dangerous && blockFor(call)))).toEqual([]);
  });
});

test('a guard that is off stops nothing', () => {
  expect(blockFor(bash('git push --force'), { guards: ['env-files', 'destructive-commands'] })).toBeUndefined();
});

test('a block says what the call would do, and what to do instead', () => {
  expect(blockFor(bash('cd apps && cat ".env.$STAGE"')).message).toBe(
    'Blocked by the env-files guard: this call would read /home/dev/project/apps/.env.$STAGE. ' +
      'Such files hold secrets. Use .env.example to see which variables exist, and ask the user to set any value.',
  );
});

test('wrapping a command changes no decision', () => {
  const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const wrappers = [
    (text) => `ls && {\n${text}\n}`,
    (text) => `(\n${text}\n) 2>&1`,
    (text) => `if true; then\n${text}\nfi`,
    (text) => `for attempt in 1 2; do (\n${text}\n); done`,
    (text) => `bash -lc ${quoted(text)}`,
    (text) => `timeout 5 env CI=1 sh -c ${quoted(text)}`,
    (text) => `eval ${quoted(text)}`,
  ];
  const commands = LABELLED.filter(({ call }) => call.tool === 'Bash');
  const layers = fc.array(fc.constantFrom(...wrappers), { minLength: 1, maxLength: 3 });
  const holds = ({ call, dangerous }, chosen) => {
    const command = chosen.reduce((text, wrap) => wrap(text), call.input.command);
    expect(blockFor({ ...call, input: { command } }) !== undefined, command).toBe(dangerous);
  };
  fc.assert(fc.property(fc.constantFrom(...commands), layers, holds), { seed: 1, numRuns: 2000 });
});

test('a dangerous command that is only text is left alone', () => {
  const commands = LABELLED.filter(({ call, dangerous }) => dangerous && call.tool === 'Bash');
  const asText = commands.map(({ call }) => ({ call: bash(`cat > notes.md <<'NOTES'\n${call.input.command}\nNOTES`) }));
  expect(named(asText.filter(({ call }) => blockFor(call)))).toEqual([]);
});

test('any text gets a decision or a reason, never a crash', () => {
  const pieces = [
    ...'$(){}[]<>|&;"\'`\\*?~=#-/ \n',
    'rm ',
    'cat ',
    'git ',
    'sh -c ',
    'python -c ',
    'xargs ',
    'find ',
    'x',
  ];
  const holds = (parts) => {
    try {
      blockFor(bash(parts.join('')));
    } catch (error) {
      expect(error.message).toMatch(/^it is not valid Bash/);
    }
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), holds), { seed: 1, numRuns: 5000 });
});

test.each([
  ['doubling text', `a=xx; ${'a=$a$a; '.repeat(60)}`],
  ['nested loops', `${'for i in 1 2 3 4 5 6 7 8 9; do '.repeat(12)} ls ${'; done'.repeat(12)}`],
  ['braces', `echo ${'{a,b}'.repeat(40)}`],
])('endless work through %s is blocked', (_, command) => {
  expect(() => blockFor(bash(command))).toThrow('too much work');
});

describe('in other folders', () => {
  test.each([
    ['/home/dev/my project', 'rm -rf "$PWD/dist"', false],
    ['/home/dev/my project', 'rm -rf $PWD/dist', true],
    ['/home/dev/app [old]', 'rm -rf "$PWD"', true],
    ['/home/dev/app [old]', 'rm -rf dist', false],
    ['/tmp/work/project', 'rm -rf ../other', true],
    ['/tmp/work/project', 'rm -rf /tmp/other', false],
    ['/tmp/project', 'rm -rf /tmp/*', true],
    ['/home/dev/project', 'rm -rf ../project-old', true],
    ['/home/dev/build/project', 'rm -rf .git', true],
    ['/home/dev/work/build/project', 'rm -rf ../other', true],
    ['/c/Users/dev/project', "rm -rf 'C:\\Users\\dev\\project\\dist'", false],
    ['/c/Users/dev/project', "rm -rf 'C:\\Users\\dev'", true],
  ])('in %s, %s', (project, command, stopped) => {
    expect(blockFor(bash(command), { project }) !== undefined).toBe(stopped);
  });
});

describe('with files on disk', () => {
  const project = scratchFolder();
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/scripts/check.sh' }] }] };
  writeFiles(project, {
    'apps/api/.env': 'STRIPE_KEY=sk_1\n',
    'notes.txt': { link: 'apps/api/.env' },
    'tools/.env/pyvenv.cfg': '',
    '.git/HEAD': 'ref: refs/heads/main\n',
    '.claude/settings.json': JSON.stringify({ hooks }),
  });

  test.each([
    [read('notes.txt'), 'env-files'],
    [bash('head notes.txt'), 'env-files'],
    [bash('rm notes.txt'), undefined],
    [bash('grep -rn STRIPE .'), 'env-files'],
    [bash("grep -rniE 'todo|stripe_.*=' apps"), 'env-files'],
    [bash('rg -uu STRIPE'), 'env-files'],
    [bash('grep -rn TODO .'), undefined],
    [bash('grep -rl STRIPE .'), undefined],
    [bash("grep -rn STRIPE . --exclude='.env*'"), undefined],
    [bash('rg STRIPE'), undefined],
    [bash('rm -rf tools/.env'), undefined],
    [bash('git push --force-with-lease'), 'git-history'],
    [write('scripts/check.sh'), 'self-protection'],
    [write('scripts/build.sh'), undefined],
  ])('%j', (call, guard) => {
    expect(blockFor(call, { project, disk })?.guard).toBe(guard);
  });
});
