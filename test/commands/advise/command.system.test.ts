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
