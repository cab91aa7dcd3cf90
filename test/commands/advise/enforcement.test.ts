import { expect, test } from 'vitest';
import { advise } from '../../../src/commands/advise/advise.ts';
import { targetOf } from '../../support/audit.ts';

async function enforcementsOf(instructions, settings = {}) {
  const target = await targetOf({ 'CLAUDE.md': instructions, '.claude/settings.json': JSON.stringify(settings) });
  return (await advise(target)).rules.map(({ enforcement }) => enforcement);
}

test('an instruction against forced pushes does not forbid ordinary ones', async () => {
  const enforcements = await enforcementsOf(`
- Never force-push to main.
- Never push to main.
`);
  const forbidsPush = ({ calls }) => calls.some(({ call }) => call.input.command === 'git push origin main');
  expect(enforcements.map(forbidsPush)).toEqual([false, true]);
});

test('calls past the limit are unverified, and the advice says why', async () => {
  const lines = Array.from({ length: 501 }, (_, index) => `- Never run \`make job${index}\`.`);
  const enforcements = await enforcementsOf(lines.join('\n'), { permissions: { deny: ['Bash(make *)'] } });
  expect(enforcements[0].status).toBe('enforced');
  expect(enforcements.at(-1)).toMatchObject({ status: 'unverified', reason: 'only the first 500 calls are tried' });
});
