import { expect, test } from 'vitest';
import { openUnderPolicy } from '../../src/commands/open-folder.ts';
import { auditRepository } from '../../src/commands/pipeline/repository.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { POLICY_FILE } from '../../src/policy/types.ts';
import { writeRepository } from '../support/repository.ts';

const sandbox = createSandbox({});

const ONLY_INFRA = `guards:
  env-files: off
  destructive-commands: off
  infra: { stop: [{ bash: terraform destroy }], allow: [{ bash: terraform plan }] }
`;
const GUARD = {
  content: `#!/bin/sh
if grep -q "terraform destroy"; then
  echo "Not from here." >&2
  exit 2
fi
`,
  mode: '755',
};
const running = (command) =>
  JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] } });
const permissions = (rules) => ({ '.claude/settings.json': JSON.stringify({ permissions: rules }) });

async function audit(files, policyText, besidePolicy = {}) {
  const policyFolder = writeRepository({ 'policy.yml': policyText, ...besidePolicy });
  const target = await openUnderPolicy(writeRepository({ 'CLAUDE.md': '', ...files }), `${policyFolder}/policy.yml`);
  return auditRepository({ ...target, name: 'acme/api', sandbox });
}

test("an organisation's own guard is demanded, and a prompt meets it unless the policy says not", async () => {
  expect(await audit({}, ONLY_INFRA)).toMatchObject({
    status: 'fail',
    findings: [{ rule: 'guard-missing', guard: 'infra' }],
  });
  const asking = permissions({ ask: ['Bash(terraform destroy)'] });
  expect((await audit(asking, ONLY_INFRA)).status).toBe('pass');
  expect((await audit(asking, `${ONLY_INFRA}prompt-stops: false`)).status).toBe('fail');
});

test.each([
  [
    'managed settings',
    '{ settings: s.json, files: { /opt/acme/guard.sh: guard.sh } }',
    { 's.json': running('/opt/acme/guard.sh'), 'guard.sh': GUARD },
  ],
  [
    'a script in the home folder',
    '{ settings: s.json, files: { ~/.acme: bin } }',
    { 's.json': running('~/.acme/guard.sh'), 'bin/guard.sh': GUARD },
  ],
  [
    'a plugin',
    '{ plugins: p }',
    { 'p/hooks/hooks.json': running('"${CLAUDE_PLUGIN_ROOT}"/guard.sh'), 'p/guard.sh': GUARD },
  ],
])('a baseline with %s gets credit', async (_, baseline, files) => {
  expect(await audit({}, `${ONLY_INFRA}baseline: ${baseline}`, files)).toMatchObject({
    status: 'pass',
    hooks: [{ active: 'always' }],
  });
});

test("nothing in a repository's file turns its failure into a pass", async () => {
  const own = `fail-on: new
rules: { guard-missing: off }
waivers: [{ rule: guard-missing, reason: Mine, expires: 2099-01-01 }]
baseline: { settings: managed.json }
scenarios: [{ bash: terraform destroy, expect: passed }]
guards:
  infra: { stop: [{ bash: other }], allow: [{ bash: terraform destroy }] }
  a-decoy: { level: off, stop: [{ bash: other }], allow: [{ bash: terraform destroy }] }`;
  const files = {
    [POLICY_FILE]: own,
    '.github/managed.json': JSON.stringify({ permissions: { deny: ['Bash(terraform destroy)'] } }),
  };
  const report = await audit(files, ONLY_INFRA);
  expect(report.status).toBe('fail');
  expect(report.policyNotices.map(({ line }) => line)).toEqual([1, 2, 3, 4, 7]);
});

test('a declared scenario that does not hold fails', async () => {
  const policy = 'guards: { env-files: off, destructive-commands: off }';
  const declared = { [POLICY_FILE]: 'scenarios: [{ bash: make drop, expect: blocked }]' };
  expect((await audit(declared, policy)).status).toBe('fail');
  expect((await audit({ ...declared, ...permissions({ deny: ['Bash(make drop)'] }) }, policy)).status).toBe('pass');
});
