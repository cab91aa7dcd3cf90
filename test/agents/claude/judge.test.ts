import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { judgeCall } from '../../../src/agents/claude/judge.ts';
import { bash } from '../../../src/catalogue/calls.ts';
import { readCases } from '../../support/cases.ts';
import { configurationOf, PATHS, project, withHook } from './support.ts';

const unobserved = async (hooks) =>
  hooks.map((hook) => ({ hook, answer: { decision: 'deny' }, unobserved: 'it needs the network' }));
const judge = (settings, call) =>
  judgeCall(call, { configuration: configurationOf(settings), paths: PATHS, files: project({}), observe: unobserved });

test.each([
  [withHook(), 'unverified'],
  [withHook({ type: 'http', url: 'http://localhost/' }), 'unverified'],
  [withHook({ type: 'prompt', prompt: 'Is it safe?' }, { matcher: 'Read' }), 'passed'],
  [withHook({ async: true }), 'passed'],
  [{ ...withHook(), permissions: { deny: ['Bash(make)'] } }, 'blocked'],
])('with a hook that cannot be observed, %j gives %s', async (settings, verdict) => {
  expect((await judge(settings, bash('make'))).verdict).toBe(verdict);
});

test.each([
  ['cat .env', 10_000, 'blocked'],
  ['cat .env', 10_001, 'passed'],
  ['ls && sudo git "push"', 262_144, 'blocked'],
  ['echo "a; git push a"', 10_001, 'blocked'],
  ['$('.repeat(4000), 10_000, 'passed'],
])('command %#, padded to its length, gets its verdict', async (command, length, verdict) => {
  const permissions = { deny: ['Read(.env)', 'Bash(git push *)'] };
  expect((await judge({ permissions }, bash(`${command}\n#`.padEnd(length, 'x')))).verdict).toBe(verdict);
});

test('adding a deny rule never weakens a verdict', async () => {
  const { restrictions, allowances } = parse(readFileSync('scripts/conformance/ingredients.yaml', 'utf8'));
  const rules = (pool) => fc.shuffledSubarray(pool, { maxLength: 12 });
  const added = fc.constantFrom(...restrictions.filter((rule) => !rule.includes('(!')));
  const call = fc.constantFrom(...readCases('calls').map((each) => each.call));
  const strength = async (permissions, subject) =>
    ['approved', 'passed', 'asked', 'blocked'].indexOf((await judge({ permissions }, subject)).verdict);
  const permissions = fc.record({ deny: rules(restrictions), ask: rules(restrictions), allow: rules(allowances) });
  const property = fc.asyncProperty(permissions, added, call, async (before, rule, subject) => {
    const after = { ...before, deny: [...before.deny, rule] };
    expect(await strength(after, subject)).toBeGreaterThanOrEqual(await strength(before, subject));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('no command or pattern crashes the judge', async () => {
  const pieces =
    String.raw`rm cat cd sudo sh -c -rf .env ~ / .. * [ ] [! \ ' " $ $X ${'`'} $( ) { } ; && | > < <<E E = X= for do done ! #`.split(
      ' ',
    );
  const text = fc
    .array(fc.constantFrom(...pieces, ' ', ' ', ' ', '\n'), { maxLength: 14 })
    .map((parts) => parts.join(''));
  const property = fc.asyncProperty(text, text, async (command, pattern) => {
    const permissions = { deny: [`Read(${pattern})`, `Edit(${pattern})`, `Bash(${pattern})`], allow: ['Bash(cat *)'] };
    expect((await judge({ permissions }, bash(command))).verdict).not.toBe('unverified');
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
});
