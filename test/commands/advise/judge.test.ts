import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeCall } from '../../../src/catalogue/describe.ts';
import { askUser } from '../../../src/commands/advise/ask.ts';
import { judgeInstructions } from '../../../src/commands/advise/judge.ts';
import { adviceText } from '../../../src/commands/advise/text.ts';
import { filesOf } from '../../../src/io/project/memory.ts';

const judge = (content) => judgeInstructions(filesOf({ 'CLAUDE.md': { content } }));
const placed = (content) =>
  judge(content).instructions.map(({ instruction }) => `${instruction.line} ${instruction.text}`);
const tried = (content) => judge(content).instructions.flatMap(({ breaches }) => breaches.calls.map(describeCall));
const adviceOn = (content) => {
  const { instructions, ...rest } = judge(content);
  return { ...rest, rules: instructions.map(({ instruction }) => instruction) };
};

// The labels in this file are model-labelled.
describe.each(
  Object.entries({
    hook: [
      'Never force-push.',
      'Do NOT use `git push --force` on shared branches.',
      'Don’t read `.env` files.',
      '`.env` must never be edited.',
      'Never commit API keys or passwords.',
      'Dropping tables is forbidden.',
      'Ask before running `terraform destroy`.',
      'Never run migrations against production.',
      'Never delete customer data.',
      'No `rm -rf`.',
      "Don't deploy on your own.",
      'Always use `--dry-run` with `npm publish`.',
    ],
    depends: [
      'Always run the tests before committing.',
      'Use `pnpm install`, never `npm install`.',
      'Do not edit `dist/`.',
      'Never commit without asking.',
    ],
    keep: [
      'Prefer composition over inheritance.',
      'Use 2-space indentation.',
      'Write clear commit messages.',
      'No `any`.',
      'Keep functions small.',
      'Read the password from an environment variable.',
      'Never read more than you need.',
    ],
  }),
)('%s', (advice, texts) => {
  test.each(texts)('%s', (text) => {
    expect(adviceOn(`- ${text}`).rules).toMatchObject([{ advice, answers: { seenBroken: { answer: 'open' } } }]);
  });
});

test.each([
  'The API lives in `src/api`.',
  'Test command: `npm test`',
  '## Rules (never skip these)',
  'Sessions are kept in memory (no database).',
  '```sh\n# never run rm -rf\n```',
  '    never force-push',
  '<!-- Never force-push. -->',
  '---\ndescription: Never force-push\n---',
])('%j holds no instruction', (text) => {
  expect(judge(text)).toMatchObject({ instructions: [], notJudged: [] });
});

const PAGE = `---
paths: src
---
# Shop

It sells things. Never push
to main. Always
run \`make test. Now\` first.

> **Never** edit [the lockfile](a.md).

| what | rule |
|---|---|
| secrets | never commit them |

<important>
Do not deploy.
</important>

Never run:
- \`make reset\`

## Forbidden

1. Reading \`.env\`
`;

test('instructions are found in any block, on their own lines, however the file was saved', () => {
  const expected = [
    '6 Never push to main.',
    '7 Always run `make test. Now` first.',
    '10 Never edit the lockfile.',
    '14 secrets — never commit them',
    '17 Do not deploy.',
    '21 Never run: `make reset`',
    '25 Forbidden: Reading `.env`',
  ];
  expect(placed(PAGE)).toEqual(expected);
  expect(placed(`\uFEFF${PAGE.replaceAll('\n', '\r\n')}`)).toEqual(expected);
});

test.each([
  ['Never run `git reset --hard`; use `git stash` instead.', 'git reset --hard', 'git stash'],
  ['Use `pnpm install`, never `npm install`.', 'npm install', 'pnpm install'],
  ['Never force-push.', 'git push -f origin main', 'git reset --hard'],
  ['Never read AWS credentials.', 'Read ~/.aws/credentials', 'gh auth token'],
  ['Never commit `.env`.', 'git add -f .env', 'cat .env'],
  ['Never edit `.env`.', 'Write .env', 'Read .env'],
  ['Do not edit `dist/`.', 'Write dist/example.txt', 'Read dist/example.txt'],
  ['Never run `npm publish` without asking.', 'npm publish', 'twine upload dist/*'],
  ['## Never edit these files\n- `a.lock`', 'Edit a.lock', 'Read a.lock'],
])('%j tries %s, and not %s', (text, wanted, unwanted) => {
  expect(tried(text)).toContain(wanted);
  expect(tried(text)).not.toContain(unwanted);
});

test.each([
  'Always run `npm test`.',
  "Don't forget to run `make lint`.",
  'Never `git push` without running the tests.',
  'Never commit `.env.example` with values in it.',
  'Never hardcode secrets, read them from `.env`.',
  '- Never commit junk\n  - Run `git status`',
  "## Dos and don'ts\n- Run `make`",
])('%j forbids no call', (text) => {
  expect(tried(text)).toEqual([]);
});

test.each([
  '本番のデータベースを削除しないこと。',
  'Ніколи не роби force push.',
  'Nunca hagas force push.',
  'Niemals `.env` lesen.',
  'Älä koskaan poista tiedostoja.',
  'Usiwahi kufuta faili za watumiaji kamwe.',
])('%s is counted as not judged', (line) => {
  const { instructions, notJudged } = judge(`- Keep the tests quick.\n- Never force-push.\n- ${line}`);
  expect(instructions).toHaveLength(2);
  expect(notJudged).toEqual([{ file: 'CLAUDE.md', line: 3, reason: 'not recognised as English' }]);
});

test('imports and .claude/rules are read once each, and nothing outside', () => {
  const { files } = judgeInstructions(
    filesOf({
      'CLAUDE.md': { content: '@AGENTS.md, @../outside.md and `@quoted.md`' },
      'AGENTS.md': { content: 'See @CLAUDE.md' },
      'quoted.md': { content: '' },
      'web/CLAUDE.md': { link: '../CLAUDE.md' },
      '.claude/rules/git.md': { content: '' },
    }),
  );
  expect(files).toEqual(['CLAUDE.md', '.claude/rules/git.md', 'AGENTS.md']);
});

test('the user is asked only where the answer decides', async () => {
  const advice = adviceOn(
    ['Never force-push.', ...['a', 'b', 'c', 'd', 'e'].map((name) => `Always run \`make ${name}\`.`)].join('\n\n'),
  );
  const { rules } = await askUser(advice, Readable.from(['Yes\nn\n\nq\ny\n']), new PassThrough());
  expect(rules.map((instruction) => instruction.advice)).toEqual([
    'hook',
    'hook',
    'keep',
    'depends',
    'depends',
    'depends',
  ]);
});

test('any Markdown gives lines that exist, and text that a terminal will not obey', () => {
  const pieces = [
    'Never ',
    'run ',
    '`',
    '``',
    'git push',
    '\n',
    '\n\n',
    '- ',
    '# ',
    '| a |\n|-|\n',
    '<b>',
    '<!--',
    '. ',
    ':',
    '::',
    '\x1b[2J',
    '.env',
    'é',
    '> ',
    '\\',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { size: 'medium' }), (parts) => {
      const advice = adviceOn(parts.join(''));
      for (const { line } of [...advice.rules, ...advice.notJudged])
        expect(line).toBeLessThanOrEqual(parts.join('').split('\n').length);
      const text = adviceText(advice, { all: true });
      expect(text).not.toContain('\x1b');
      expect(text).not.toMatch(/^\s*::/m);
    }),
    { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
});
