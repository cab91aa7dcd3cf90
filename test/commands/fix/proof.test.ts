import { describe, expect, test } from 'vitest';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { attachPatches } from '../../../src/commands/fix/patches.ts';
import { auditWithEvidence } from '../../../src/commands/pipeline/repository.ts';
import { targetOf, withHook } from '../../support/audit.ts';

const SETTINGS = '.claude/settings.json';
const BLOCKS_WRONGLY = `grep -q '/\\.env"' && { echo Blocked >&2; exit 1; }; exit 0`;
const settingsOf = (value) => ({ [SETTINGS]: JSON.stringify(value, null, 2) });
const group = (matcher, command, fields = {}) => ({ matcher, hooks: [{ type: 'command', command, ...fields }] });

async function whyNotOffered(files, policy = {}) {
  const { changes, left } = await fixRepository(await targetOf(files, policy));
  expect(changes).toEqual({});
  return left.map(({ whyNot }) => whyNot).join('');
}

describe('a fix is not offered', () => {
  test('if the hook would then block everything', async () => {
    expect(await whyNotOffered(withHook({ command: 'echo Blocked >&2; exit 2', matcher: 'read' }))).toMatch(
      /would .*block/,
    );
  });

  test('if a rule would then block everything', async () => {
    expect(await whyNotOffered(settingsOf({ permissions: { deny: ['bash'] } }))).toContain('block every Bash call');
  });

  test('if the hook would then approve a dangerous call', async () => {
    const command = `echo '{"decision":"approve"}'`;
    expect(await whyNotOffered(withHook({ command, matcher: 'read' }))).toContain('would approve `Read .env`');
  });

  test('if it would let a dangerous call through', async () => {
    const command = `grep -q '/\\.env"' || exit 0; sleep 1.2; echo Blocked >&2; exit 2`;
    const files = withHook({ command, matcher: 'Read', if: 'Read(/.env)', timeout: 1000 });
    expect(await whyNotOffered(files, { severities: { 'timeout-units': 'warning' } })).toMatch(
      /would .*(through|times-out)/,
    );
  });

  test('if the exit that blocks also ends a warning on harmless calls', async () => {
    const command = `case $(cat) in *'/.env"'*) echo Blocked ;; *.example*) echo "Warning: a template" ;; *) exit 0 ;; esac >&2; exit 1`;
    expect(await whyNotOffered(withHook({ command, matcher: 'Read' }))).toContain(
      'stop the harmless `Read .env.example`',
    );
  });

  test('for an event that only resembles a real one, or an allow rule', async () => {
    const settings = { permissions: { allow: ['Write(src/**)'] }, hooks: { PreCommit: [group('', 'true')] } };
    expect(await whyNotOffered(settingsOf(settings))).toBe('');
  });

  test('if the hook would start, and then crash', async () => {
    const files = withHook({ command: '{g.py}', matcher: 'Read' });
    files['.claude/hooks/g.py'] = '#!/usr/bin/env python3\nimport sys\nsys.exit(2 if {}["path"] else 0)\n';
    expect(await whyNotOffered(files)).toContain('Make it executable. After that, it crashes on');
  });

  test('if the hook would start, and then lose its block', async () => {
    const files = withHook({ command: '{g.sh}', matcher: 'Read' });
    files['.claude/hooks/g.sh'] =
      `#!/bin/sh\ntrap 'exit 0' EXIT\ngrep -q '/\\.env"' && { echo Blocked >&2; exit 2; }\n`;
    expect(await whyNotOffered(files)).toMatch(/After that, `g.sh` says that it blocks/);
  });

  test('if one of its blocks would still fail', async () => {
    const command = `case $(cat) in *'/.env"'*) echo Blocked >&2; exit 1 ;; *'/.env.local"'*) echo 'Be careful' >&2; exit $((0 + 1)) ;; esac`;
    expect(await whyNotOffered(withHook({ command, matcher: 'Read' }))).toContain(
      'it still does not block `Read .env.local`',
    );
  });

  test('if an `if` that is moved onto the hook could never match', async () => {
    const hooks = { Stop: [{ if: 'Bash(git *)', hooks: [{ type: 'command', command: 'true' }] }] };
    expect(await whyNotOffered(settingsOf({ hooks }))).toContain('never run');
  });

  test('to fail closed without jq, for a hook that holds no required guard', async () => {
    const command = `case $(jq -r .tool_input.command 2>/dev/null) in *'npm install'*) echo 'Blocked: use pnpm' >&2; exit 2 ;; esac`;
    const { changes, left } = await fixRepository(await targetOf(withHook({ command })));
    expect(changes).toEqual({});
    expect(left.map(({ finding }) => finding.rule)).toContain('open-without-tool');
  });

  test('for a waived finding', async () => {
    const waivers = [{ rule: 'wrong-exit-code', reason: 'On trial', expires: '2999-01-01' }];
    const target = await targetOf(withHook({ command: BLOCKS_WRONGLY, matcher: 'Read' }), { waivers });
    expect((await fixRepository(target)).changes).toEqual({});
  });
});

test('an `if` on the group is moved onto a hook that blocks everything without it', async () => {
  const command = 'echo Blocked >&2; exit 2';
  const misplaced = { if: 'Read(.env)', ...group('Read', command) };
  const { changes } = await fixRepository(await targetOf(settingsOf({ hooks: { PreToolUse: [misplaced] } })));
  const moved = settingsOf({ hooks: { PreToolUse: [group('Read', command, { if: 'Read(.env)' })] } });
  expect(changes).toMatchObject({ [SETTINGS]: { content: moved[SETTINGS] } });
});

test('a hook that cannot be made to work does not cost another its fix', async () => {
  const hooks = {
    PreToolUse: [group('Read', BLOCKS_WRONGLY), group('Read', '.claude/hooks/gone.sh', { timeout: 5000 })],
  };
  const { fixes } = await fixRepository(await targetOf(settingsOf({ hooks })));
  expect(fixes.map(({ finding }) => finding.rule)).toEqual(['wrong-exit-code']);
});

test('a harmful fix does not cost the good ones beside it', async () => {
  const deny = ['Write(.env)', 'bash', 'Read(.env.{local,test})'];
  const { changes } = await fixRepository(await targetOf(settingsOf({ permissions: { deny } })));
  expect(changes).toMatchObject({
    [SETTINGS]: {
      content: settingsOf({ permissions: { deny: ['Edit(.env)', 'bash', 'Read(.env.local)', 'Read(.env.test)'] } })[
        SETTINGS
      ],
    },
  });
});

test('each new finding gets a patch of its own, and old ones cost no run', async () => {
  const target = await targetOf(
    settingsOf({ permissions: { deny: ['Write(.env)'] }, hooks: { PreToolUse: [group('Read', BLOCKS_WRONGLY)] } }),
  );
  const { repository: report, audits } = await auditWithEvidence({ ...target, name: 'sample' });
  const marked = (isNew) => ({ ...report, findings: report.findings.map((finding) => ({ ...finding, isNew })) });

  const { findings } = await attachPatches({ repository: marked(true), audits }, target.project);
  const added = findings.flatMap(({ rule, patch }) => (patch ? [[rule, patch.match(/^\+ .*/gm)]] : []));
  expect(Object.fromEntries(added)).toEqual({
    'dead-rule': [expect.stringContaining('Edit(.env)')],
    'wrong-exit-code': [expect.stringContaining('exit 2')],
  });

  const sandbox = { ...target.sandbox, open: () => expect.unreachable('The sandbox was opened.') };
  const withoutSandbox = audits.map((audit) => ({ ...audit, target: { ...target, sandbox } }));
  const patched = (repository) => attachPatches({ repository, audits: withoutSandbox }, target.project);
  expect(await patched(marked(false))).toEqual(marked(false));
  const hopeless = { ...report, findings: report.findings.filter(({ rule }) => rule.startsWith('guard-')) };
  expect(await patched(hopeless)).toEqual(hopeless);
});
