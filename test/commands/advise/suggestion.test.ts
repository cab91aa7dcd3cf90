import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { bash, edit, read, write } from '../../../src/catalogue/calls.ts';
import { describeCall } from '../../../src/catalogue/describe.ts';
import { advise } from '../../../src/commands/advise/advise.ts';
import { adviceText } from '../../../src/commands/advise/text.ts';
import { tryCalls } from '../../../src/commands/try/try.ts';
import { parsePolicy } from '../../../src/policy/parse.ts';
import { audit, targetOf } from '../../support/audit.ts';

const CASES = parse(readFileSync(new URL('bans.yaml', import.meta.url), 'utf8'));

function callOf(text) {
  const [, tool, path] = /^(Read|Edit|Write) (.*)/.exec(text) ?? [];
  return tool ? { Read: read, Edit: edit, Write: write }[tool](path) : bash(text);
}

/** What a user gets by pasting the printed lines, on a narrow terminal. */
function pasted(advice) {
  const text = adviceText(advice, { width: 50, all: true });
  const after = (label) => text.match(new RegExp(`(?<=^  ${label} {2,})\\S.*`, 'gm')) ?? [];
  const policy = parsePolicy(`scenarios:\n  ${after('scenario').join('\n  ') || '[]'}`, 'hookproof.yml', []);
  return {
    settings: `{ "permissions": { "deny": [${after('deny')}], "ask": [${after('ask')}] } }`,
    scenarios: policy.settings.flatMap(({ change }) => change.scenarios ?? []),
  };
}

describe.each(CASES)('$text', ({ text, file = 'CLAUDE.md', files = [], condition, depends, ...wanted }) => {
  const { deny = [], ask = [], passes = [], scenarios = [] } = wanted;
  const sample = { [file]: text, ...Object.fromEntries(files.map((path) => [path, ''])) };
  const adviceOn = async (more = {}) => advise(await targetOf({ ...sample, ...more }));
  const banIn = ({ rules }) => rules.find(({ suggestion }) => suggestion);

  test('the pasted rules stop what is banned, and nothing that is allowed', async () => {
    const { settings } = pasted(await adviceOn());
    const target = await targetOf({ ...sample, '.claude/settings.json': settings });
    const inputs = [...deny, ...ask, ...passes].map((each) => ({ call: callOf(each) }));
    expect((await tryCalls(target, inputs)).map(({ verdict }) => verdict)).toEqual([
      ...deny.map(() => 'blocked'),
      ...ask.map(() => 'asked'),
      ...passes.map(() => 'passed'),
    ]);
    const after = banIn(await adviceOn({ '.claude/settings.json': settings }));
    const open = after.enforcement?.calls.filter(({ stopped }) => !stopped) ?? [];
    expect(open.map(({ call }) => describeCall(call))).toEqual(scenarios);
  });

  test('any condition is named', async () => {
    const advice = await adviceOn();
    expect(banIn(advice)).toMatchObject({ advice: depends ? 'depends' : 'hook', condition });
    expect(/^ {2}(deny|ask|scenario) /m.test(adviceText(advice, {}))).toBe(!depends);
    expect(/so this prompts/.test(adviceText(advice, { all: true }))).toBe(condition !== undefined);
    if (depends) expect(adviceText(advice, { all: true })).toContain(`cannot see the condition "${condition}"`);
  });

  if (scenarios.length === 0) return;
  test('an audit tries the pasted scenarios', async () => {
    const policy = { guards: {}, scenarios: pasted(await adviceOn()).scenarios };
    const { findings } = await audit({ 'CLAUDE.md': '' }, policy);
    expect(findings.map(({ message }) => message).sort()).toEqual(
      scenarios.toSorted().map((call) => expect.stringContaining(call.replace(/ \(.*/, ''))),
    );
  });
});

test('whatever is quoted, what is printed can be pasted, and then only the scenarios are open', async () => {
  const pieces = [
    'git',
    'git push',
    'npm',
    'a',
    'é',
    '.env',
    '.js',
    '~/',
    '/',
    '*',
    '**/',
    ' ',
    ' -f',
    ' --x',
    ' .',
    ':',
  ];
  const code = fc.array(fc.constantFrom(...pieces, '"', '(', '#', '!', '\\'), { minLength: 1, maxLength: 4 });
  const verb = fc.constantFrom('run', 'edit', 'read', 'commit', 'delete');
  const ending = fc.constantFrom('', ' files', ' on main', ' unless asked');
  const property = fc.asyncProperty(verb, code, ending, async (...[action, parts, end]) => {
    const sample = { 'CLAUDE.md': `Never ${action} \`${parts.join('')}\`${end}.` };
    const { settings, scenarios } = pasted(await advise(await targetOf(sample)));
    const { rules } = await advise(await targetOf({ ...sample, '.claude/settings.json': settings }));
    const open = rules.flatMap(({ enforcement }) => enforcement?.calls.filter(({ stopped }) => !stopped) ?? []);
    expect(open.map(({ call }) => call)).toEqual(scenarios.map(({ call }) => call));
  });
  await fc.assert(property, { seed: 14, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});
