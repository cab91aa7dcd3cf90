import { describe, expect, test } from 'vitest';
import { parse, parseDocument, visit } from 'yaml';
import { PLACEHOLDER, read, WORKFLOWS } from './workflows.ts';

/** The value of each key of this name, with the comment after it. */
function valuesOf(name, file) {
  const found = [];
  visit(parseDocument(read(file)), {
    Pair(_, { key, value }) {
      if (key.value === name) found.push(value.comment ? `${value.value} #${value.comment}` : value.value);
    },
  });
  return found;
}

describe.each(WORKFLOWS)('%s', (file) => {
  test('pins each action by its commit, with the version in a comment', () => {
    const own = file.startsWith('examples/') ? PLACEHOLDER : './';
    const unpinned = valuesOf('uses', file).filter((uses) => !/@[0-9a-f]{40} # v\d+\.\d+\.\d+$/.test(uses));
    expect(unpinned.filter((uses) => uses !== own)).toEqual([]);
  });

  test('states its permissions, and expands no expression into a script', () => {
    expect(parse(read(file)).permissions).toBeTypeOf('object');
    expect(valuesOf('run', file).filter((script) => script.includes('${{'))).toEqual([]);
  });
});

test('each action is pinned to the same commit everywhere', () => {
  const pins = WORKFLOWS.flatMap((file) => valuesOf('uses', file)).map((uses) =>
    uses.replace(/^(.+?\/.+?)\/.*@/, '$1@'),
  );
  const actions = [...new Set(pins)].map((uses) => uses.split('@')[0]);
  expect(actions).toEqual([...new Set(actions)]);
});

test.each(WORKFLOWS.filter((file) => file.startsWith('examples/')))('%s says to replace the placeholder', (file) => {
  const lines = read(file).split('\n');
  const comments = lines.filter((_, index) => lines[index + 1]?.includes(PLACEHOLDER));
  expect(comments).not.toEqual([]);
  for (const comment of comments) expect(comment).toContain('YOUR-ORG/hookproof@COMMIT');
});

test('the manual shows the example workflow as it is, and names every input and output', () => {
  const manual = read('docs/action.md');
  const { inputs, outputs } = parse(read('action.yml'));
  expect(manual).toContain(read('examples/workflows/pull-request.yml'));
  for (const name of Object.keys({ ...inputs, ...outputs })) expect(manual).toContain(`\`${name}\``);
});
