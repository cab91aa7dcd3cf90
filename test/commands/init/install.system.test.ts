import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { install } from '../../../src/commands/init/install.ts';
import { STARTER_GUARD } from '../../../src/commands/init/program.ts';
import { NO_ORGANISATION } from '../../../src/commands/load-policy.ts';
import { STARTER_GUARD_FILE } from '../../../src/core/guard-ids.ts';
import { digest } from '../../../src/core/text/digest.ts';
import { hookproof } from '../../support/bundle.ts';
import { git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';

const SETTINGS = '.claude/settings.json';
const POLICY = '.github/hookproof.yml';
const WORKFLOW = '.github/workflows/hookproof.yml';

const init = (folder, options = {}) => install(folder, { organisation: NO_ORGANISATION, name: 'acme/api', ...options });
const textOf = (folder, file) => readFileSync(`${folder}/${file}`, 'utf8');
const outcomes = ({ steps }) => Object.fromEntries(steps.map(({ file, outcome }) => [file, outcome]));
const commandsIn = (folder) =>
  JSON.parse(textOf(folder, SETTINGS)).hooks.PreToolUse.flatMap(({ hooks }) => hooks.map(({ command }) => command));

test("keeps every byte of the user's settings, and a second run changes nothing", async () => {
  const theirs = {
    model: 'opus',
    permissions: { allow: ['Bash(npm test)'], deny: ['Read(.env)'] },
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'echo “é”' }] }] },
  };
  const styled = (value) => `\uFEFF${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}`;
  const folder = writeRepository({ [SETTINGS]: styled(theirs) });
  await init(folder, { workflow: true, starterPolicy: true });

  const merged = JSON.parse(textOf(folder, SETTINGS).slice(1));
  expect(textOf(folder, SETTINGS)).toBe(styled(merged));
  expect(merged.permissions.deny.filter((rule) => rule === 'Read(.env)')).toHaveLength(1);
  merged.hooks.PreToolUse.pop();
  merged.permissions.deny.length = 1;
  expect(merged).toEqual(theirs);

  git(folder, 'add', '-A');
  const again = await init(folder, { workflow: true, starterPolicy: true });
  expect(Object.values(outcomes(again))).toEqual(Array(4).fill('unchanged'));
  expect(git(folder, 'diff')).toBe('');
});

test('adds a guard that the policy turns on later, and takes none away', async () => {
  const folder = writeRepository({});
  await init(folder);
  writeFiles(folder, { [POLICY]: 'guards: { env-files: off, cloud: required }' });
  const { notes } = await init(folder);
  expect(commandsIn(folder)).toEqual([expect.stringContaining('" env-files destructive-commands cloud || exit 2')]);
  expect(notes).toEqual([expect.stringContaining('The policy does not ask for env-files')]);
});

test('leaves a command that the user has rewritten', async () => {
  const command = `mise exec -- node ./${STARTER_GUARD_FILE} env-files`;
  const folder = writeRepository({
    [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } }),
  });
  const { notes } = await init(folder);
  expect(commandsIn(folder)).toEqual([command]);
  expect(notes).toEqual([expect.stringContaining('It must name: env-files destructive-commands')]);
});

const release = (version) => `// hookproof-guard ${version}, digest ${digest('other();\n')}\nother();\n`;

/** Stamped as 0.1.0 stamps it. The digest is written out, so that a change to how it is made shows here. */
const FROM_FIRST_RELEASE = `// hookproof-guard 0.1.0, digest f317b9ec19ece06b50dc29103d62cfd9
other();
`;

test.each([
  ['a starter guard from 0.1.0', FROM_FIRST_RELEASE, 'updated'],
  ['a starter guard that has lost its stamp', '/* A PreToolUse hook, installed by `hookproof init`. */', 'kept'],
  ['an older starter guard', release('0.0.1'), 'updated'],
  ['an older starter guard with CRLF', release('0.0.1').replaceAll('\n', '\r\n'), 'updated'],
  ['a newer starter guard', release('99.0.0'), 'kept'],
  ['an edited starter guard', `${STARTER_GUARD}// mine\n`, 'kept'],
  ['its own starter guard with CRLF', STARTER_GUARD.replaceAll('\n', '\r\n'), 'unchanged'],
])('finds %s', async (_, installed, outcome) => {
  const folder = writeRepository({ [STARTER_GUARD_FILE]: installed });
  expect(outcomes(await init(folder))[STARTER_GUARD_FILE]).toBe(outcome);
  expect(textOf(folder, STARTER_GUARD_FILE) === (outcome === 'updated' ? STARTER_GUARD : installed)).toBe(true);
});

test.each([
  [
    'a trailing comma',
    {
      [SETTINGS]: `{
  "model": "opus",
}`,
    },
    /settings.json:2: .*trailing comma/,
  ],
  ['a list for settings', { [SETTINGS]: '[]' }, /settings.json:1: /],
  ['deny rules that are not a list', { [SETTINGS]: '{"permissions": {"deny": "Bash"}}' }, /settings.json:1: .*deny/],
  ['hooks switched off', { [SETTINGS]: '{"disableAllHooks": true}' }, /"disableAllHooks" is on/],
  [
    'hooks switched off in ignored local settings',
    { '.gitignore': '*.local.json', '.claude/settings.local.json': '{"disableAllHooks": true}' },
    /settings.local.json:1: "disableAllHooks"/,
  ],
  ["someone else's file", { [STARTER_GUARD_FILE]: 'mine' }, /is not hookproof's/],
  ['a link that leaves', { '.claude': { link: scratchFolder() } }, /out of the repository/],
])('rejects %s, and writes nothing', async (_, files, message) => {
  const folder = writeRepository({});
  writeFiles(folder, files);
  const before = git(folder, 'status', '--porcelain', '-uall', '--ignored');
  await expect(init(folder, { workflow: true })).rejects.toThrow(message);
  expect(git(folder, 'status', '--porcelain', '-uall', '--ignored')).toBe(before);
});

test('fails where git would ignore what it wrote, and still merges with ignored settings', async () => {
  const folder = writeRepository({ '.gitignore': '.claude/' });
  writeFiles(folder, { [SETTINGS]: '{ "model": "opus" }' });
  const { status, stdout } = await hookproof(['init', folder]);
  expect(stdout).toContain(`git add --force ${STARTER_GUARD_FILE} ${SETTINGS}`);
  expect(status).toBe(1);
  expect(JSON.parse(textOf(folder, SETTINGS)).model).toBe('opus');

  git(folder, 'add', '--force', STARTER_GUARD_FILE, SETTINGS);
  expect((await init(folder)).ignored).toEqual([]);
});

test("covers a policy's own guard with its deny rules, or says that it cannot", async () => {
  const policy = `version: 1
guards:
  deploys: { covers: deploying, stop: [bash: make deploy], deny-rules: ['Bash(make deploy *)'] }
  mail: { covers: sending mail, stop: [bash: sendmail all] }
`;
  const folder = writeRepository({ [POLICY]: policy });
  const { notes } = await init(folder);
  expect(JSON.parse(textOf(folder, SETTINGS)).permissions.deny).toContain('Bash(make deploy *)');
  expect(notes).toEqual([expect.stringContaining("`mail` is the policy's own guard, and init cannot cover it")]);
});

test("the workflow names the organisation's policy, and is not added beside one that runs hookproof", async () => {
  const folder = writeRepository({});
  await init(folder, { workflow: true, policy: 'acme/security/hookproof.yml@main' });
  expect(parse(textOf(folder, WORKFLOW)).jobs.hookproof.steps.at(-1)).toEqual({
    uses: 'hookproof/hookproof@v0',
    with: { policy: 'acme/security/hookproof.yml@main', 'policy-token': expect.stringContaining('secrets.') },
  });

  const other = writeRepository({
    '.github/workflows/ci.yml': `
steps:
  - uses: acme/hookproof@4f1c9a7
`,
    [POLICY]: 'version: 1',
  });
  expect(outcomes(await init(other, { workflow: true, starterPolicy: true }))).toMatchObject({
    '.github/workflows/ci.yml': 'kept',
    [POLICY]: 'kept',
  });
  expect(existsSync(`${other}/${WORKFLOW}`)).toBe(false);
});

test('the workflow needs no token for a policy in its own repository, and says what it cannot read or lacks', async () => {
  const written = async (policyOf, files = {}) => {
    const folder = writeRepository({ 'org/policy.yml': 'version: 1', ...files });
    const { notes } = await init(folder, { workflow: true, policy: policyOf(folder) });
    return [parse(textOf(folder, WORKFLOW)).jobs?.hookproof.steps.at(-1).with, notes];
  };
  expect(await written((folder) => `${folder}/org/policy.yml`)).toEqual([{ policy: './org/policy.yml' }, []]);
  expect(await written(() => 'Acme/API/policy.yml@main')).toEqual([{ policy: 'Acme/API/policy.yml@main' }, []]);
  expect(await written((folder) => `${folder}/../policy.yml`)).toEqual([
    undefined,
    [expect.stringContaining('cannot read')],
  ]);
  const [, [advice]] = await written(() => 'acme/security/p.yml@main', {
    [WORKFLOW]: 'policy: acme/security/p.yml@main',
  });
  expect(advice).toMatch(/^Give hookproof's step in \S+ `policy-token: /);
});

test.for([
  ['linux', ['Bash(shipit prod *)']],
  ['linux, windows', ['Bash(shipit prod *)', 'PowerShell(shipit prod *)']],
])("on %s, the policy's own guard gets a deny rule for each shell", async ([platforms, deny]) => {
  const own = '{ stop: [{ bash: shipit prod }], deny-rules: ["Bash(shipit prod *)"] }';
  const guards = `{ env-files: off, destructive-commands: off, prod: ${own} }`;
  const folder = writeRepository({ [POLICY]: `platforms: [${platforms}]\nguards: ${guards}\n` });
  await init(folder);
  expect(JSON.parse(textOf(folder, SETTINGS)).permissions.deny).toEqual(deny);
});
