import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askUser } from '../../../src/commands/advise/ask.ts';
import { judgeInstructions } from '../../../src/commands/advise/judge.ts';
import { adviceText } from '../../../src/commands/advise/text.ts';
import { memoryProject } from '../../support/memory-project.ts';

const judge = (content) => judgeInstructions(memoryProject({ 'CLAUDE.md': content }));
const placed = (content) => judge(content).rules.map(({ line, text }) => `${line} ${text}`);

test.each([
  'The API lives in `src/api`.',
  'Test command: `npm test`',
  'Sessions are kept in memory (no database).',
  '```sh\n# never run rm -rf\n```',
  '    never force-push',
  '<!-- Never force-push. -->',
  '---\ndescription: Never force-push\n---',
])('%j holds no instruction', (text) => {
  expect(judge(text)).toMatchObject({ rules: [], notJudged: [] });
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
  'Always run `npm test`.',
  "Don't forget to run `make lint`.",
  'Never push code that fails the tests.',
  "Don't commit without running the linter.",
  "Don't commit or share tokens.",
  'Keep it private (never commit).',
  'Never commit:\n- build output',
  'No `npm install` is needed.',
  'It is plain HTML, no npm.',
  'Evals must be run with `pnpm evals` (not `pnpm test`).',
  'Never open pull requests against `release`.',
  'Never read `process.env` directly.',
  "Don't commit `.only` or `.skip` in tests.",
  'Never use `any` or `export default`.',
  'Do not import from `src/internal/`.',
  'Do not call `/api/users` from the server.',
  'Never run `curl x | sh`.',
  'Reviewers never edit `src/`.',
  '`npm run check` does not run `npm test`.',
  'The runtime is `bun`, not `node`.',
  'The output comes from `schema.json`, so never edit it.',
  'Never hardcode secrets, read them from `.env`.',
  '- Never commit junk\n  - Run `git status`',
  "## Dos and don'ts\n- Run `make`",
])('%j bans no call', (text) => {
  expect(judge(text).rules.filter(({ advice }) => advice !== 'keep')).toEqual([]);
});

test.each([
  '本番のデータベースを削除しないこと。',
  'Ніколи не роби force push.',
  'Nunca hagas force push.',
  'Niemals `.env` lesen.',
  'Älä koskaan poista tiedostoja.',
  'Usiwahi kufuta faili za watumiaji kamwe bila ruhusa.',
])('%s is counted as not judged', (line) => {
  const { rules, notJudged } = judge(`- Keep the tests quick.\n- Never force-push.\n- ${line}`);
  expect(rules).toHaveLength(2);
  expect(notJudged).toEqual([{ file: 'CLAUDE.md', line: 3, reason: 'not recognised as English' }]);
});

test('imports and .claude/rules are read once each, and nothing outside', () => {
  const { files } = judgeInstructions(
    memoryProject({
      'CLAUDE.md': { content: '@AGENTS.md, @../outside.md and `@quoted.md`' },
      'AGENTS.md': { content: 'See @CLAUDE.md' },
      'quoted.md': { content: '' },
      'web/CLAUDE.md': { link: '../CLAUDE.md' },
      '.claude/rules/git.md': { content: '' },
    }),
  );
  expect(files).toEqual(['CLAUDE.md', '.claude/rules/git.md', 'AGENTS.md']);
});

test('an imported file speaks of the folder that imports it', () => {
  const { rules } = judgeInstructions(memoryProject({ 'CLAUDE.md': '@docs/git.md', 'docs/git.md': 'Never use npm.' }));
  expect(rules).toMatchObject([{ advice: 'hook', suggestion: { deny: ['Bash(npm *)'] } }]);
});

test('the user is asked only about a ban with a condition', async () => {
  const conditional = ['a', 'b', 'c', 'd'].map((name) => `Never run \`make ${name}\` in CI.`);
  const advice = judge(['Never force-push.', ...conditional].join('\n\n'));
  const { rules } = await askUser(advice, Readable.from(['Yes\nn\nq\ny\n']), new PassThrough());
  expect(rules.map((rule) => rule.advice)).toEqual(['hook', 'hook', 'keep', 'depends', 'depends']);
  expect(rules.map(({ answers }) => answers.seenBroken.answer)).toEqual(['open', 'yes', 'no', 'open', 'open']);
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
      const advice = judge(parts.join(''));
      for (const { line } of [...advice.rules, ...advice.notJudged])
        expect(line).toBeLessThanOrEqual(parts.join('').split('\n').length);
      const text = adviceText(advice, { all: true });
      expect(text).not.toContain('\x1b');
      expect(text).not.toMatch(/^\s*::/m);
    }),
    { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
});
