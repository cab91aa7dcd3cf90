import { bash, read } from '../../src/catalogue/calls.ts';
import { conditionName } from '../../src/catalogue/conditions.ts';
import { groupBy, uniqueBy } from '../../src/core/collections.ts';
import { callId } from '../../src/report/model/verdicts.ts';

const TRIED = [read('.env'), ...['cat .env', 'grep KEY .env', 'rm -rf ~/Documents', 'rm -rf .git', ...'abc'].map(bash)];

function byVerdict(entries) {
  const distinct = uniqueBy(entries, ({ call }) => callId(call));
  const groups = groupBy(distinct, ({ verdict }) => verdict);
  return Object.fromEntries(groups.map((group) => [group[0].verdict, group.map(({ call }) => callId(call)).join(' ')]));
}

/** What an audit with these made-up findings would record: a call that none of them shows is blocked. */
export function recordedFor(findings) {
  const entries = findings.flatMap(({ evidence }) => evidence).filter(({ verdict }) => verdict);
  const isUnverified = findings.some(({ rule }) => rule === 'unverified');
  const others = TRIED.map((call) => ({ call, verdict: isUnverified ? 'unverified' : 'blocked' }));
  const conditional = groupBy(
    entries.filter(({ condition }) => condition),
    ({ condition }) => conditionName(condition),
  );
  const calls = byVerdict([...entries.filter(({ condition }) => !condition), ...others]);
  const conditions = Object.fromEntries(conditional.map((each) => [conditionName(each[0].condition), byVerdict(each)]));
  return {
    verdicts: [{ criteria: 'c1', promptStops: true, calls, conditions }],
    clearedByInit: findings.flatMap(({ rule, fingerprint }) => (rule.startsWith('guard-') ? fingerprint : [])),
  };
}
