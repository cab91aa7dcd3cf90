import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { advise } from '../../../src/commands/advise/advise.ts';
import { adviceText } from '../../../src/commands/advise/text.ts';
import { targetOf } from '../../support/audit.ts';

async function textOn(instructions, options = {}, settings = {}) {
  const files = { 'CLAUDE.md': instructions.join('\n\n'), '.claude/settings.json': JSON.stringify(settings) };
  return adviceText(await advise(await targetOf(files)), options);
}
const quotedIn = (text) => text.match(/(?<=^CLAUDE\.md:\d+ {2}).*/gm);
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index));

const LONG_FILE = [
  ...times(100, (index) => `Always run \`make check${index}\` before you commit.`),
  ...times(20, (index) => `Do not run \`make job${index}\` while the server is up.`),
  'Never commit secrets.',
  'Use `rg` instead of `grep`.',
  'Do not edit `.snap` files.',
  'Never commit to master.',
];

test('plain bans come out on top of a long file, in one screen', async () => {
  const text = await textOn(LONG_FILE, { width: 120 });
  expect(quotedIn(text).slice(0, 2)).toEqual(['Never commit to master.', 'Do not edit `.snap` files.']);
  expect(text.split('\n').length).toBeLessThanOrEqual(25);
  expect(text).toContain('--all shows 20 more');
});

test('--all shows every instruction', async () => {
  expect(quotedIn(await textOn(LONG_FILE, { all: true }))).toHaveLength(LONG_FILE.length);
});

test('a repeated ban is shown once, and an enforced one last, with nothing to paste', async () => {
  const instructions = ['Never force-push.', 'Never use npm or yarn.', 'Do not use `npm`.'];
  const text = await textOn(instructions, {}, { permissions: { deny: ['Bash(git push *)'] } });
  expect(quotedIn(text)).toEqual(['Never use npm or yarn.', 'Never force-push.']);
  expect(text).not.toContain('Bash(git');
});

test('the example in the docs is real output', async () => {
  const page = readFileSync(new URL('../../../docs/advise.md', import.meta.url), 'utf8');
  const target = await targetOf({ 'CLAUDE.md': `- ${quotedIn(page).join('\n- ')}` });
  expect(page).toContain(adviceText(await advise(target), {}));
});
