import { describe, expect, test } from 'vitest';
import { describeCondition, describeInput } from '../../src/catalogue/describe.ts';
import { collectEvidence } from '../../src/runner/collect.ts';
import { blocks } from '../../src/verdict/answers.ts';
import { inputKey } from '../../src/verdict/results.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';
import { readCases } from '../support/cases.ts';

/** With no guard required, every input that a hook gets is the search's own. */
const NO_GUARDS = { guards: {}, platforms: ['linux'] };

function nameOf(input) {
  if (!input) return 'untested';
  return input.scenario ?? (input.condition ? describeCondition(input.condition) : describeInput(input));
}

test.concurrent.for(readCases('refusals'))('$about', async ({ about, reachedBy, scripts, files, ...hook }) => {
  const { hooks } = await collectEvidence(await targetOf({ ...withHook(hook, scripts), ...files }, NO_GUARDS));
  const [{ refusals, results }] = hooks;
  expect(refusals.map((each) => nameOf(each.reachedBy))).toEqual(reachedBy);

  // What a probe saw, the untouched hook does too.
  const found = refusals.flatMap((each) => (each.reachedBy ? inputKey({ input: each.reachedBy }) : []));
  expect(results.filter((result) => found.includes(inputKey(result)) && !blocks(result))).toEqual([]);
});

describe('a refusal that the search cannot reach', () => {
  const script = `#!/bin/bash
grep -qE '"stop_hook_active": ?true' && exit 0
[ "$(cksum <README.md | cut -d' ' -f1)" -eq 4294967295 ] || exit 0
echo "The README is empty" >&2
exit 2
`;
  const files = {
    ...withHook({ event: 'Stop', command: '{stop.sh}' }, { 'stop.sh': script }),
    'README.md': '# Shop\n',
  };
  const location = { file: '.github/hookproof.yml', line: 3, column: 5 };
  const scenario = (content, expected) => ({
    ...NO_GUARDS,
    eventScenarios: [
      { event: 'Stop', input: { given: { files: { 'README.md': content } } }, expect: expected, location },
    ],
  });

  test('is untested, with its line and a scenario to fill in, and gets no tick', async () => {
    const { hooks, findings, status } = await audit(files, NO_GUARDS);
    const at = { file: '.claude/hooks/stop.sh', line: 5, source: 'exit 2' };
    expect(hooks[0].coverage).toMatchObject({ refusals: 1, reached: 0, untested: [at] });
    expect(hooks[0].matrix.positive).toEqual({ result: 'none', outcome: 'untested' });
    expect(findings).toMatchObject([
      { rule: 'untested-refusal', ...at, repair: expect.stringContaining('event: Stop') },
    ]);
    expect(status).toBe('pass');
  });

  test('is reached by a scenario', async () => {
    const { hooks, findings } = await audit(files, scenario('', 'blocked'));
    expect(hooks[0].coverage).toEqual({ refusals: 1, reached: 1, untested: [] });
    expect(findings).toEqual([]);
  });

  test.for([
    ['Text\n', 'blocked', 'guard-gap'],
    ['', 'passed', 'false-alarm'],
  ])('fails the audit where %j is not %s', async ([content, expected, rule]) => {
    const { findings, status } = await audit(files, scenario(content, expected));
    expect(findings[0]).toMatchObject({ rule, severity: 'error', ...location });
    expect(status).toBe('fail');
  });
});

test('a linter is timed on the files of the project, and a run that was not observed is not', async () => {
  const lint = `#!/bin/bash
file=$(jq -r '.tool_input.file_path // empty' 2>/dev/null)
[[ $file == *.py && -f $file ]] && sleep "0.$(wc -l <"$file")"
exit 0
`;
  const hook = { event: 'PostToolUse', matcher: 'Edit', command: '{lint.sh}', timeout: 1.2 };
  const sources = { 'app/a.py': '\n', 'app/b.py': '\n'.repeat(3), 'app/c.py': '\n'.repeat(8) };
  const { hooks, findings, delay } = await audit({ ...withHook(hook, { 'lint.sh': lint }), ...sources }, NO_GUARDS);
  expect(findings).toMatchObject([{ rule: 'timeout-risk', message: expect.stringContaining('`Edit app/c.py`') }]);
  expect([hooks[0].typicalMs, delay.editMs]).toEqual([260, 260]);

  const unseen = await audit(withHook({ ...hook, command: 'sleep 0.3; golangci-lint run' }), NO_GUARDS);
  expect(unseen.delay.editMs).toBe(0);
});
