import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ifDefect, matcherDefect } from '../../../src/agents/claude/hooks/matchers.ts';
import { ruleDefect } from '../../../src/agents/claude/permissions/rule-defects.ts';
import { readConfiguration, usesClaudeCode } from '../../../src/agents/claude/settings/configuration.ts';
import { UserError } from '../../../src/core/errors.ts';
import { filesOf } from '../../../src/io/project/memory.ts';
import { configurationOf, project, SETTINGS, withHook } from './support.ts';

describe('a file that is not JSON', () => {
  test.each([
    ['{\n  "model": "a",\n}', 'trailing comma', 2, 15],
    ['{\r\n  "a": [1,\r\n  ]\r\n}', 'trailing comma', 2, 10],
    ['{\n  "url": "http://a",\n  // why\n  "b": 1\n}', 'comment', 3, 3],
    ['{\n  "a": "b"\n  "c": 1\n}', 'comma is missing', 2, 11],
    ['{\n  “a”: 1\n}', 'quotes', 2, 3],
    ['{\n  "a": "\\.env"\n}', 'backslash', 2, 10],
    ['{\n\u00a0"a": 1\n}', 'unusual space', 2, 1],
    ['{\n<<<<<<< HEAD\n}', 'merge conflict', 2, 1],
    [Buffer.from('\uFEFF{}', 'utf16le').toString(), 'UTF-8', 1, 1],
    ['{\n  "a": {\n}\n', 'not valid JSON', 3, 2],
  ])('%j is dropped for its %s', (text, cause, line, column) => {
    expect(configurationOf(text).problems).toMatchObject([
      { kind: 'file-dropped', message: expect.stringContaining(cause), location: { file: SETTINGS, line, column } },
    ]);
  });

  test('still has its hooks listed, but none in force', () => {
    const { hooks, rules } = configurationOf(
      `// Guards\n${JSON.stringify({ ...withHook(), permissions: { deny: ['Bash'] } })}`,
    );
    expect(hooks).toMatchObject([{ command: 'guard', active: 'never', location: { line: 2 } }]);
    expect(rules).toEqual([]);
  });
});

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
])('%s changes no hook and no location', (_, resave) => {
  const text = JSON.stringify(withHook({ timeout: 5 }, { matcher: 'Bash' }), null, 2);
  expect(configurationOf(resave(text))).toEqual(configurationOf(text));
});

test.each([
  [withHook({ timeout: '5' }), { kind: 'file-dropped', location: { line: 9 } }],
  [withHook({ timeout: '5' }, {}, 'Stop'), { kind: 'entry-skipped', event: 'Stop' }],
  [withHook({}, {}, 'pre_tool_use'), { kind: 'unknown-event', suggestion: 'PreToolUse', location: { line: 3 } }],
  [withHook({ timout: 5 }), { kind: 'unknown-field', suggestion: 'timeout' }],
  [
    withHook({}, { if: 'Bash(git *)' }),
    { kind: 'unknown-field', message: expect.stringContaining('belongs on the hook') },
  ],
  [withHook().hooks, { kind: 'file-dropped', message: expect.stringContaining('top level') }],
  [{ hooks: withHook() }, { kind: 'file-dropped', message: expect.stringContaining('under "hooks.hooks"') }],
  [{ permissions: { deny: ['Read(.env'] } }, { kind: 'entry-skipped', location: { line: 4 } }],
])('%j has one problem', (settings, problem) => {
  expect(configurationOf(settings).problems).toMatchObject([problem]);
});

test('comments and empty files are not problems', () => {
  for (const settings of ['', withHook({ description: 'a' }, { _comment: 'b' })]) {
    expect(configurationOf(settings).problems).toEqual([]);
  }
});

describe('hooks outside the settings', () => {
  const frontMatter = `---
description: Use when: shipping
hooks:
  PreToolUse:
    - hooks:
        - type: command
          command: ./check.sh
---
Text`;

  test.each([
    ['.claude/skills/ship/SKILL.md', 'skill'],
    ['.claude/commands/ship.md', 'skill'],
    ['.claude/agents/team/ship.md', 'agent'],
  ])('the front matter of %s', (file, origin) => {
    for (const text of [frontMatter, `\uFEFF${frontMatter.replaceAll('\n', '\r\n')}`]) {
      const { hooks, problems } = readConfiguration(project({ [file]: text }));
      expect(hooks).toMatchObject([
        { command: './check.sh', origin, active: 'sometimes', location: { file, line: 7 } },
      ]);
      expect(problems).toEqual([]);
    }
  });

  test('an alias bomb in front matter is reported, not expanded', () => {
    const levels = [...'abcdefghi'].map(
      (name, n) => `${name}: &${name} [${Array(9).fill(n ? `*${'abcdefghi'[n - 1]}` : 1)}]`,
    );
    const files = project({ '.claude/agents/a.md': `---\n${levels.join('\n')}\nhooks: *i\n---\n` });
    expect(readConfiguration(files).problems).toMatchObject([{ kind: 'file-dropped' }]);
  });

  test('a hooks file that nothing reads is reported, unless the settings hold the same hooks', () => {
    const unread = { '.claude/hooks/hooks.json': withHook() };
    expect(readConfiguration(project(unread))).toMatchObject({
      hooks: [{ active: 'never' }],
      problems: [{ kind: 'file-not-read' }],
    });
    expect(readConfiguration(project({ ...unread, [SETTINGS]: withHook() })).problems).toEqual([]);
  });

  test('a link out of the repository is reported', () => {
    const files = filesOf({ [SETTINGS]: { link: '../../shared.json' } });
    expect(readConfiguration(files)).toMatchObject({ hooks: [], problems: [{ kind: 'file-not-read' }] });
    expect(usesClaudeCode(files)).toBe(true);
  });

  test('a plugin cannot name a hooks file outside the repository', () => {
    const pluginWith = (hooks) => project({ '.claude-plugin/plugin.json': { name: 'a', hooks }, 'a.json': withHook() });
    expect(readConfiguration(pluginWith('./a.json')).hooks).toHaveLength(1);
    expect(readConfiguration(pluginWith('./../a.json')).hooks).toEqual([]);
  });
});

test.each([
  ['characters', `{"a":"${'x'.repeat(2 ** 20)}"}`],
  ['nesting', '['.repeat(100_000)],
  ['hooks', { hooks: { Stop: Array(501).fill(withHook().hooks.PreToolUse[0]) } }],
  ['permission rules', { permissions: { allow: Array(10_001).fill('Read') } }],
])('too many %s are rejected', (what, settings) => {
  expect(() => configurationOf(settings)).toThrow(new RegExp(`limit of .*${what}`));
});

test('no settings file crashes the reader', () => {
  const key = fc.constantFrom(
    ...'hooks PreToolUse Stop matcher type command if timeout args permissions deny env __proto__ constructor'.split(
      ' ',
    ),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 7 },
      fc.jsonValue({ maxDepth: 1 }),
      key,
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  const valid = fc.tuple(fc.string(), fc.string(), fc.string()).map(([matcher, condition, rule]) => ({
    ...withHook({ if: condition }, { matcher }),
    permissions: { deny: [rule, `Read(${rule})`, `Bash(${rule})`] },
  }));
  const json = fc.oneof(value, valid).map((data) => JSON.stringify(data, null, 1));
  const damaged = fc.tuple(json, fc.nat(), fc.string({ maxLength: 2 })).map(([text, at, extra]) => {
    const cut = at % text.length;
    return text.slice(0, cut) + extra + text.slice(cut + 1);
  });
  const property = fc.property(fc.oneof(json, damaged), (text) => {
    try {
      const { hooks, rules, problems } = configurationOf(text);
      for (const hook of hooks) matcherDefect(hook) ?? ifDefect(hook);
      for (const rule of rules) ruleDefect(rule, rules);
      for (const { location } of [...hooks, ...rules, ...problems])
        expect(location.line).toBeLessThanOrEqual(text.split('\n').length);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
});
