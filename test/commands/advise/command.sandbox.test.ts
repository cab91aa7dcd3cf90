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
  expect(stdout).toContain('CLAUDE.md:3  Never force-push.\n  Partly enforced. Not stopped: git push -f origin main\n');
  expect(stdout).toContain('1 line not judged (not recognised as English), starting at CLAUDE.md:8');
  expect(stdout).not.toContain('Bash(make reset');
  expect(stdout).not.toContain('Prefer small functions');
  expect((await hookproof(['advise', folder, '--all'])).stdout).toContain('Prefer small functions');
});

test('a hook that blocks everything, or cannot be observed, gets no credit', async () => {
  expect((await statuses(repository(hook({ type: 'command', command: 'exit 2' }))))[0]).toBe('stops-everything');
  expect((await statuses(repository(hook({ type: 'prompt', prompt: 'Is it safe?' }))))[0]).toBe('unverified');
});

test('a pasted scenario fails the audit until a hook stops the call', async () => {
  const files = { 'CLAUDE.md': 'Never commit to master.' };
  const [scenario] = /- \{ bash.*/.exec((await hookproof(['advise', repository({}, files)])).stdout);
  files['.github/hookproof.yml'] = `guards: { env-files: off, destructive-commands: off }\nscenarios:\n  ${scenario}`;
  const command = `if grep -q 'git commit' && [ "$(git branch --show-current)" = master ]; then echo no >&2; exit 2; fi`;
  const guarded = repository(hook({ type: 'command', command }), files);

  expect(await hookproof(['audit', repository({}, files)])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('on master'),
  });
  expect(await hookproof(['audit', guarded])).toMatchObject({ status: 0 });
  expect(await statuses(guarded)).toEqual(['enforced']);
});
