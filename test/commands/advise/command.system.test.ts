import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hookproof } from '../../support/bundle.ts';
import { writeRepository } from '../../support/repository.ts';

async function adviceOn(files) {
  const { status, stdout, stderr } = await hookproof(['advise', writeRepository(files), '--format', 'json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('a prompt enforces nothing where the policy says so', async () => {
  const { rules } = await adviceOn({
    'CLAUDE.md': '- Do not edit `dist/`.',
    '.claude/settings.json': JSON.stringify({ permissions: { ask: ['Edit(/dist/**)'] } }),
    '.github/hookproof.yml': 'prompt-stops: false',
  });
  expect(rules[0].enforcement.status).toBe('not-enforced');
});

test('no CLAUDE.md is no failure, but a missing folder is', async () => {
  const folder = writeRepository({ 'README.md': '' });
  expect(await hookproof(['advise', folder])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no CLAUDE.md'),
  });
  expect(await hookproof(['advise', `${folder}/gone`])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: .*\n$/),
  });
});

test('the JSON keeps the keys of its first release, and --no-ask is accepted', async () => {
  const folder = writeRepository({ 'CLAUDE.md': 'Never force-push.' });
  const { stdout } = await hookproof(['advise', folder, '--no-ask', '--all', '--format', 'json']);
  const { rules, ...rest } = JSON.parse(stdout);
  const yes = { answer: 'yes', ground: expect.any(String) };
  expect(rest).toEqual({ schemaVersion: 1, files: ['CLAUDE.md'], notJudged: [] });
  expect(rules).toMatchObject([
    {
      file: 'CLAUDE.md',
      line: 1,
      text: 'Never force-push.',
      advice: 'hook',
      answers: { action: yes, stakes: yes, checkable: yes, lasting: yes, seenBroken: { answer: 'open' } },
      enforcement: { status: 'not-enforced', guards: ['git-history'] },
    },
  ]);
  expect(rules[0].enforcement.calls[0]).toMatchObject({ call: { tool: 'Bash' }, verdict: 'passed', stopped: false });
});

test('UTF-16 is refused by name', async () => {
  const folder = writeRepository({ 'CLAUDE.md': '' });
  writeFileSync(`${folder}/CLAUDE.md`, '\uFEFFNever force-push.', 'utf16le');
  expect(await hookproof(['advise', folder])).toMatchObject({
    status: 2,
    stderr: 'error: CLAUDE.md is not UTF-8 text. Save it as UTF-8.\n',
  });
});
