import { expect, test } from 'vitest';
import { enableDebug } from '../../src/core/debug.ts';
import { judgeEvidence } from '../../src/report/model/judge.ts';
import { collectEvidence } from '../../src/runner/collect.ts';
import { targetOf, withHook } from '../support/audit.ts';

const SLOW_AND_WRONG = `sleep 0.3
grep -q '/\\.env"' && { echo Blocked >&2; exit 1; }
exit 0`;

const saved = (evidence) => JSON.parse(JSON.stringify(evidence));
const reported = ({ findings }) => findings.map(({ rule, severity }) => `${severity} ${rule}`);

test('saved evidence is judged again under other severities and budgets', async () => {
  const target = await targetOf(withHook({ command: 'sh {g.sh}', matcher: 'Read' }, { 'g.sh': SLOW_AND_WRONG }));
  const evidence = saved(await collectEvidence(target));
  const judged = (changes) => reported(judgeEvidence(evidence, { ...target.policy, ...changes }));

  expect(judged({})).toContain('error wrong-exit-code');
  expect(judged({})).not.toContain('warning slow-hook');
  expect(judged({ severities: { 'wrong-exit-code': 'note' } })).toContain('note wrong-exit-code');
  expect(judged({ budgets: { ...target.policy.budgets, hookMs: 100 } })).toContain('warning slow-hook');
});

test('it keeps the links that decide whether a deny rule would help', async () => {
  const severityWith = async (dotenv) => {
    const settings = JSON.stringify({ permissions: { deny: ['Write(config/secrets)'] } });
    const target = await targetOf({ '.claude/settings.json': settings, 'config/secrets': 'KEY=1', '.env': dotenv });
    const { findings } = judgeEvidence(saved(await collectEvidence(target)), target.policy);
    return findings.find(({ rule }) => rule === 'dead-rule')?.severity;
  };
  expect(await severityWith({ link: 'config/secrets' })).toBe('error');
  expect(await severityWith('KEY=1')).toBe('warning');
});

test('it holds the names that .env sets, and none of the values', async () => {
  const files = { ...withHook({ command: 'true', event: 'Stop', matcher: '' }), '.env': 'API_KEY=hunter2\n' };
  const evidence = await collectEvidence(await targetOf(files));
  expect(evidence.dotenvNames).toEqual(['API_KEY']);
  expect(JSON.stringify(evidence)).not.toContain('hunter2');
});

test('the debug log has one line for each run, whatever the hook prints', async ({ onTestFinished }) => {
  const lines = [];
  enableDebug((line) => lines.push(line));
  onTestFinished(() => enableDebug(undefined));
  const hook = { command: String.raw`printf 'one\n::error::two\033[2J'`, event: 'SessionStart', matcher: '' };
  const { stats } = await collectEvidence(await targetOf(withHook(hook)));

  const runs = lines.filter((line) => line.startsWith('run .claude/settings.json#SessionStart[0][0] '));
  expect(runs).toHaveLength(stats.runs);
  expect(runs[0]).toMatch(/ input="event" exit=0 ms=\d+ stdout="one\\n::error::two\\u001b\[2J"$/);
});
