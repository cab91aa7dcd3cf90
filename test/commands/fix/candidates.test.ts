// The first candidate for a finding, with no hook run.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readConfiguration } from '../../../src/agents/claude/settings/configuration.ts';
import { candidatesFor } from '../../../src/commands/fix/candidates.ts';
import { difference, spliced } from '../../../src/core/text/splices.ts';
import { JSON_STRING, SHELL_DOUBLE, SHELL_SINGLE, wholeFile, within } from '../../../src/hook-source/edit/quoting.ts';
import { readHookSource } from '../../../src/hook-source/read.ts';
import { filesOf } from '../../../src/io/project/memory.ts';
import { withHook } from '../../support/audit.ts';

const samples = parse(readFileSync('test/commands/fix/candidates.yaml', 'utf8'));

const SETTINGS = '.claude/settings.json';

function fixed(sample, file, rule, { condition = undefined, ...run } = {}) {
  const entries = Object.entries(sample).map(([name, each]) => [
    name,
    typeof each === 'string' ? { content: each } : each,
  ]);
  const files = filesOf(Object.fromEntries(entries));
  const configuration = readConfiguration(files);
  const [hook, problem] = [configuration.hooks[0]?.id, configuration.problems[0]];
  const runs = [{ hook, stdout: '', stderr: '', exitCode: 1, ...run }];
  const finding = {
    rule,
    severity: 'error',
    hook,
    evidence: [{ condition, runs }],
    ...problem?.location,
  };
  const hooks = configuration.hooks.map((each) => ({ hook: each, source: readHookSource(each, files) }));
  const [first] = candidatesFor(finding, { evidence: { configuration, hooks }, target: { project: files } });
  return spliced(files.read(file) ?? '', first?.edits.filter((edit) => 'text' in edit) ?? []);
}

const script = (name, text, rule, run) =>
  fixed(withHook({ command: `{${name}}` }, { [name]: text }), `.claude/hooks/${name}`, rule, run);

/** `«before→after»` marks each change that is expected. */
const sides = (marked) => ['$1', '$2'].map((side) => marked.replace(/«(.*?)→(.*?)»/gs, side));

test.each(samples['exit codes'])('the exit code in $name, sample %$', ({ name, marked }) => {
  const [before, after] = sides(marked);
  expect(script(name, before, 'wrong-exit-code', { stderr: 'Blocked' })).toBe(after);
});

test.each(samples.reasons)('the reason in $name, sample %$', ({ name, marked }) => {
  const [before, after] = sides(marked);
  expect(script(name, before, 'silent-block', { stdout: 'Blocked', exitCode: 2 })).toBe(after);
});

test.each(samples.answers)('the answer in $name, sample %$', ({ name, marked, stdout }) => {
  const [before, after] = sides(marked);
  expect(script(name, before, 'ignored-decision', { stdout, exitCode: 0 })).toBe(after);
});

test.each(samples.settings)('settings, sample %$', ({ marked }) => {
  const [before, after] = sides(marked);
  expect(fixed({ [SETTINGS]: before }, SETTINGS, 'settings-unreadable')).toBe(after);
});

test('a misspelt event joins the one that is there', () => {
  const before = '{"hooks": {"PreToolUse": [{"hooks": []}], "PreTooluse": [{"matcher": "a", "hooks": []}]}}';
  expect(fixed({ [SETTINGS]: before }, SETTINGS, 'unknown-event')).toBe(
    '{"hooks": {"PreToolUse": [{"hooks": []}, {"matcher": "a", "hooks": []}]}}',
  );
});

test('a command in front matter gets the quotes that YAML then needs', () => {
  const file = '.claude/agents/a.md';
  const [before, after] = sides(`---
hooks:
  PreToolUse:
    - hooks:
        - type: command
          command: «./g.sh→'"$CLAUDE_PROJECT_DIR"/g.sh'»
---
`);
  const condition = { kind: 'subdirectory' } as never;
  expect(fixed({ [file]: before, 'g.sh': '' }, file, 'open-in-subdirectory', { condition })).toBe(after);
});

test('an edit to quoted text, however deep, is that edit once the quotes are undone', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab "\'\\$`\né') });
  const quotings = fc.array(fc.constantFrom(JSON_STRING, SHELL_DOUBLE, SHELL_SINGLE), { maxLength: 3 });
  fc.assert(
    fc.property(text, text, quotings, (before, after, layers) => {
      const quoted = (inner) => layers.reduceRight((each, { write }) => write(each), inner);
      const passage = layers.reduce(
        (outer, layer) => within(outer, 0, outer.text.length, layer),
        wholeFile('f', quoted(before)),
      );
      expect(passage.text).toBe(before);
      const edits = passage.edit(difference(before, after)).filter((edit) => 'text' in edit);
      expect(spliced(quoted(before), edits)).toBe(quoted(after));
    }),
    { seed: 6, numRuns: 500 },
  );
});
