import { describe, expect, test } from 'vitest';
import { README, SETTINGS, script } from '../../action/samples.ts';
import { audit, branch, releases } from './branch.ts';

const GUARD = '.claude/hooks/guard.cjs';
const START = `node "$CLAUDE_PROJECT_DIR"/${GUARD}`;

const settings = (commands, more = {}) => {
  const hooks = commands.map((each) => ({ type: 'command', ...(each.command ? each : { command: each }) }));
  return { [SETTINGS]: JSON.stringify({ ...more, hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } }) };
};
const manifest = (fields = {}) => ({
  'package.json': JSON.stringify({ version: '1.0.0', devDependencies: { 'matcher-lib': '1', other: '1' }, ...fields }),
});

/** It needs a package that is not installed, and finds its rules by a path that its text does not show. */
const UNVERIFIED = {
  ...releases(),
  ...settings([START]),
  ...manifest(),
  [GUARD]: `const { has } = require('matcher-lib');
const { readFileSync } = require('node:fs');
const banned = readFileSync(['config', 'banned'].join('/'), 'utf8');
if (!process.env.GUARD_OFF && has(readFileSync(0, 'utf8'), banned)) {
  console.error('Use the release pipeline.');
  process.exit(2);
}
`,
  'config/banned': 'prod',
};
const DENYING = { permissions: { deny: ['Bash(shipit *prod*)'] } };

async function outcome(base, change) {
  const { status, findings } = await audit(branch(base, change));
  const finding = findings.find(({ rule, guard }) => rule === 'unverified' && guard === 'releases');
  return { status, ...finding };
}

describe('a guard that is unverified', () => {
  test.each([
    ['is emptied', { [GUARD]: "require('matcher-lib');\n" }, `edits \`${GUARD}\``],
    ['loses its rules', { 'config/banned': 'nothing' }, 'edits `config/banned`'],
    ['gets another command', settings([`${START} --dry-run`]), 'replaces or removes `guard.cjs`'],
    ['gets less time', settings([{ command: START, timeout: 5 }]), 'alters how `guard.cjs` is run'],
    ['is switched off', settings([START], { env: { GUARD_OFF: '1' } }), 'alters the variable `GUARD_OFF`'],
  ])('fails a change in which it %s', async (_, change, why) => {
    expect(await outcome(UNVERIFIED, { ...README, ...change })).toMatchObject({
      status: 'fail',
      uncomparable: 'unverified-hook',
      message: expect.stringContaining(`This change ${why}, so it cannot be compared with the base`),
      repair: expect.stringMatching(/install .*waiver for `unverified`/),
    });
  });

  test('passes a change to everything around it', async () => {
    const other = '.claude/hooks/log.sh';
    const change = {
      ...README,
      ...settings([other, START], { env: { EDITOR: 'vi' }, permissions: { allow: ['Bash(make test)'] } }),
      ...manifest({ version: '1.0.1', scripts: { lint: 'x' }, devDependencies: { 'matcher-lib': '1', other: '2' } }),
      [other]: script('cat >/dev/null'),
      'config/other': '',
    };
    expect(await outcome(UNVERIFIED, change)).toMatchObject({ status: 'pass', isNew: false });
  });

  test('fails a change that removes the deny rule beside it, and passes one that adds it', async () => {
    const denied = { ...UNVERIFIED, ...settings([START], DENYING) };
    expect((await outcome(denied, settings([START]))).status).toBe('fail');
    expect((await outcome(UNVERIFIED, settings([START], DENYING))).status).toBe('pass');
  });

  test('cannot be compared when its own package is updated or removed', async () => {
    const result = await outcome(UNVERIFIED, manifest({ devDependencies: { other: '1' } }));
    expect(result).toMatchObject({ status: 'fail', uncomparable: 'changed-package' });
  });

  test.each([
    ['a folder that it names', 'curl -s https://policy.example --data-binary @- -K tools/guard', 'tools/guard/main.go'],
    ['a module that it names', 'curl -s https://policy.example && python3 -m tools.guard', 'tools/guard.py'],
  ])('that never gets as far as its code fails an edit to %s', async (_, command, file) => {
    const base = { ...releases(), ...settings([command]), [file]: '# before' };
    expect((await outcome(base, { [file]: '# after' })).message).toContain(`edits \`${file}\``);
  });

  test('fails an edit to the script in package.json that starts it', async () => {
    const scripts = (guard) => manifest({ scripts: { 'claude:guard': guard } });
    const base = {
      ...releases(),
      ...settings(['curl -s https://policy.example && yarn claude:guard']),
      ...scripts('a'),
    };
    expect((await outcome(base, scripts('true'))).message).toContain('edits `package.json`');
  });
});
