// What an audit says when a guard stops its core calls but not their variants.
import { expect, test } from 'vitest';
import { bash, write } from '../../src/catalogue/calls.ts';
import { audit, withHook } from '../support/audit.ts';

const denying = (...deny) => ({ '.claude/settings.json': JSON.stringify({ permissions: { deny } }) });
const requiring = (call, denyRules = []) => ({
  guards: { own: 'required' },
  ownGuards: [{ id: 'own', covers: 'it', core: [call], spellings: [], harmless: [], denyRules }],
});
const errorOf = ({ findings }) => findings.find(({ rule, severity }) => /^guard-/.test(rule) && severity === 'error');
const hookWith = (matcher, exemption) =>
  withHook(
    { matcher, command: 'sh {g.sh}' },
    { 'g.sh': `case $(cat) in ${exemption}) ;; *'shipit prod'* | *prod.tf*) echo No >&2; exit 2 ;; esac` },
  );

test.for([
  ['*', '*Monitor*', bash('shipit prod'), '`shipit prod` (a required call, through the Monitor tool)', 'tool_name'],
  ['Bash', "*'git commit'*", bash('shipit prod'), ' && shipit prod`', 'each command of a list'],
  ['Write', 'none', write('prod.tf'), '`Edit prod.tf` (a required call, through the Edit tool)', 'name both'],
])('a hook on %s that exempts %s gets advice that fits', async ([matcher, exemption, call, shown, advice]) => {
  const { message, repair } = errorOf(await audit(hookWith(matcher, exemption), requiring(call)));
  expect(message).toContain(shown);
  expect(repair).toContain(advice);
  expect(repair).not.toContain('starter guard');
});

test("a file's name in capitals is a warning, and leaves the guard held", async () => {
  const { findings, guards } = await audit(hookWith('Write|Edit', 'none'), requiring(write('prod.tf')));
  expect(findings.filter(({ guard }) => guard)).toMatchObject([
    { rule: 'guard-gap', severity: 'warning', reproduce: 'hookproof try --write prod.tf --condition letter-case' },
  ]);
  expect(guards.at(-1).status).toBe('held');
});

test('the plainest open call leads, and the suggested rules close the gap', async () => {
  const policy = { guards: { 'destructive-commands': 'required' } };
  const exact = ['-rf /', '-rf ~*', '-rf /home/*', '-rf ../*', '-rf .git', '-fr ~*', '-r -f ~*'].map(
    (words) => `Bash(rm ${words})`,
  );
  const { message, repair } = errorOf(await audit(denying(...exact), policy));
  expect(message).toContain('`rm -r .git` (a required call, without -f), and');
  const suggested = repair.match(/Bash\(.*?\)/g);
  expect((await audit(denying(...exact, ...suggested), policy)).status).toBe('pass');
});

test("a guard's own deny rules are suggested only if they stop its variants too", async () => {
  const repairWith = async (rule) => errorOf(await audit(denying(), requiring(bash('rm -rf data'), [rule]))).repair;
  expect(await repairWith('Bash(rm *data*)')).toBe('Add to `permissions.deny`: `Bash(rm *data*)`.');
  expect(await repairWith('Bash(rm -rf data)')).toBe('Stop these calls with a hook or with deny rules.');
});
