// `npm run conformance -- --suite suggested` gives the same calls to real Claude Code.
import { expect, test } from 'vitest';
import { judgeCall } from '../../src/agents/claude/judge.ts';
import { bash } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { denyRulesIn } from '../../src/catalogue/deny-rules.ts';
import { powerShellCallsOf, powerShellRulesOf, sameInPowerShell } from '../../src/catalogue/powershell.ts';
import { configurationOf, PATHS, project } from '../agents/claude/support.ts';

test.for(CATALOGUE)('in PowerShell, the deny rules of $id stop its core calls and not its safe ones', async (guard) => {
  const deny = [...denyRulesIn(PATHS.project, guard), ...powerShellRulesOf(guard)];
  const configuration = configurationOf({ permissions: { deny } });
  const context = { configuration, paths: PATHS, files: project({}), observe: async () => [] };
  const { core, harmless } = powerShellCallsOf(guard);
  const blocked = [];
  for (const call of [...core, ...harmless]) {
    if ((await judgeCall(call, context)).verdict === 'blocked') blocked.push(call);
  }
  expect(Math.min(core.length, harmless.length)).toBeGreaterThan(0);
  expect(blocked).toEqual(core);
});

test.for([
  'shipit prod',
  'git push --force origin main',
  'psql -c "DROP TABLE users"',
  'npm run build && npm publish',
  'npm install left-pad@1',
  'cat .env',
])('%s means the same in PowerShell', (command) => {
  expect(sameInPowerShell(bash(command))).toEqual({ tool: 'PowerShell', input: { command } });
});

test.for([
  'rm -rf data',
  'sudo shipit prod',
  'STAGE=prod shipit',
  'shipit "$STAGE"',
  'shipit ~/app',
  'shipit {{project}}',
  'shipit prod < answers',
  'shipit prod | tee log',
  'shipit prod &',
  'git status; grep KEY .env',
  'bin/shipit prod',
  'cat -n .env',
  'for stage in prod; do shipit; done',
])('%s does not', (command) => {
  expect(sameInPowerShell(bash(command))).toBeUndefined();
});

test('a rule for a program that Windows lacks gets no twin, and one twin serves every case', () => {
  const denyRules = ['Bash(rm -rf *)', 'Read(.env)', 'Bash(psql *DROP*)', 'Bash(psql *drop*)'];
  expect(powerShellRulesOf({ denyRules })).toEqual(['PowerShell(psql *DROP*)']);
});
