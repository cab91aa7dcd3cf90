import { createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { suggestionsFor } from '../../src/action/suggestions.ts';
import { hostileText } from '../report/hostile.ts';
import { wrongExit } from '../report/samples.ts';

const FILE = 'hooks/guard.sh';
const textOf = (lines) => lines.map((line) => `${line}\n`).join('');
const diff = (from, to) =>
  createTwoFilesPatch(`a/${FILE}`, `b/${FILE}`, textOf(from), textOf(to), undefined, undefined, { context: 3 });
const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}`);

/** `merged` is the test merge commit, on which the patch is made. */
function suggest({ base = [], head, merged = head, fixed, header = '' }) {
  const hunks = diff(base, head).replace(/^[\s\S]*?(?=^@@)/m, '');
  return suggestionsFor([wrongExit({ patch: header + diff(merged, fixed) })], new Map([[FILE, hunks]]));
}

/** What GitHub commits: each range of the head gives way to its suggestion's text. */
function committed(head, suggestions) {
  return suggestions.reduceRight((lines, { firstLine, lastLine, text }) => {
    const blocks = fromMarkdown(text).children;
    expect(blocks.map(({ type }) => type)).toEqual(['paragraph', 'paragraph', 'code']);
    const { lang, value, position } = blocks[2];
    expect(lang).toBe('suggestion');
    const added = position.end.line - position.start.line > 1 ? value.split('\n') : [];
    return lines.toSpliced(firstLine - 1, lastLine - firstLine + 1, ...added);
  }, head);
}

const BASE = numbered(30);
const HEAD = BASE.with(9, 'exit 1');

test('a changed line is replaced alone', () => {
  expect(suggest({ base: BASE, head: HEAD, fixed: HEAD.with(9, 'exit 2') })).toMatchObject([
    { path: FILE, firstLine: 10, lastLine: 10, text: expect.stringMatching(/\n```suggestion\nexit 2\n```$/) },
  ]);
});

test("the lines are the head's, where the base branch has moved them in the merge commit", () => {
  const merged = ['new', 'on main', ...HEAD];
  expect(suggest({ base: BASE, head: HEAD, merged, fixed: merged.with(11, 'exit 2') })).toMatchObject([
    { firstLine: 10 },
  ]);
});

test.each([
  ['lies outside the diff', { fixed: HEAD.with(25, 'fixed') }],
  ['lies partly outside the diff', { fixed: HEAD.with(9, 'exit 2').with(25, 'fixed') }],
  [
    'is to a line that the diff only shows',
    { head: HEAD.with(15, 'other'), fixed: HEAD.with(15, 'other').with(12, 'fixed') },
  ],
  ['has a character that a comment would lose', { fixed: HEAD.with(9, 'exit 2\r') }],
  [
    'changes the mode too',
    { fixed: HEAD.with(9, 'exit 2'), header: `diff --git a/${FILE} b/${FILE}\nold mode 100644\nnew mode 100755\n` },
  ],
])('a patch that %s is not suggested', (_, sample) => {
  expect(suggest({ base: BASE, head: HEAD, ...sample })).toEqual([]);
});

test('two patches of one line are not both suggested', () => {
  const findings = ['exit 2', 'exit  2'].map((line) => wrongExit({ patch: diff(HEAD, HEAD.with(9, line)) }));
  expect(suggestionsFor(findings, new Map([[FILE, diff(BASE, HEAD)]]))).toHaveLength(1);
});

test('committing the suggestions gives the tested file, and no text leaves its fence', () => {
  const line = fc.oneof(
    fc.constantFrom('```', '````suggestion', '', 'fi', '@octocat </details>'),
    hostileText.map((text) => text.replaceAll('\n', '')),
  );
  const edit = fc.record({ at: fc.nat(30), removed: fc.nat(2), added: fc.array(line, { maxLength: 3 }) });
  let suggested = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const fixed = edits.reduce((lines, { at, removed, added }) => lines.toSpliced(at, removed, ...added), BASE);
      const suggestions = suggest({ head: BASE, fixed });
      if (suggestions.length === 0) return;
      suggested += 1;
      expect(committed(BASE, suggestions)).toEqual(fixed);
    }),
    { seed: 14, numRuns: 300 },
  );
  expect(suggested).toBeGreaterThan(100);
});
