import { expect, test } from 'vitest';
import { hookproof } from '../../support/bundle.ts';
import { writeRepository } from '../../support/repository.ts';

const INSTRUCTIONS = `# Rules

- Never force-push.
- Never run \`make reset\`.
- Do not edit \`dist/\`.
- Never run \`npm publish\`.
- Prefer small functions.
- 日本語で応答する
`;

const repository = (settings, files = {}) =>
  writeRepository({ 'CLAUDE.md': INSTRUCTIONS, '.claude/settings.json': JSON.stringify(settings), ...files });
const hook = (handler) => ({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [handler] }] } });

async function statuses(folder) {
  const { status, stdout, stderr } = await hookproof(['advise', folder, '--format', 'json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout).rules.map(({ enforcement }) => enforcement?.status);
}

test('says what hooks and permission rules enforce today', async () => {
  const folder = repository({
    permissions: { deny: ['Bash(git push --force *)'], ask: ['Edit(/dist/**)'] },
    ...hook({ type: 'command', command: 'if grep -q "make reset"; then echo no >&2; exit 2; fi' }),
  });
  expect(await statuses(folder)).toEqual(['partly', 'enforced', 'enforced', 'not-enforced', undefined]);

  const { stdout } = await hookproof(['advise', folder]);
  expect(stdout).toMatch(/CLAUDE.md:3\n {2}Never force-push.\n {2}yes +Is it about an action\?/);
  expect(stdout).toMatch(/open +Has the model been seen to break it\?/);
  expect(stdout).toContain('    git push -f origin main\n');
  expect(stdout).toContain('1 line not judged (not recognised as English): CLAUDE.md:8');
  expect(stdout).not.toContain('Prefer small functions');
  expect((await hookproof(['advise', folder, '--all'])).stdout).toContain('Prefer small functions');
});

test('a hook that blocks everything, or cannot be observed, gets no credit', async () => {
  expect((await statuses(repository(hook({ type: 'command', command: 'exit 2' }))))[0]).toBe('stops-everything');
  expect((await statuses(repository(hook({ type: 'prompt', prompt: 'Is it safe?' }))))[0]).toBe('unverified');
});
