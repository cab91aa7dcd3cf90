// Whole audits under a policy that names Windows.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { bash, powershell, read, write } from '../../src/catalogue/calls.ts';
import { auditWithEvidence } from '../../src/commands/pipeline/repository.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { spliced } from '../../src/core/text/splices.ts';
import { openOnWindows } from '../../src/rules/open-on-windows/rule.ts';
import { audit, targetOf, withHook } from '../support/audit.ts';

const WINDOWS = { platforms: ['linux', 'windows'], guards: {} };
const requiring = (core, denyRules = []) => ({
  ...WINDOWS,
  guards: { own: 'required' },
  ownGuards: [{ id: 'own', covers: 'doing harm', core, spellings: [], harmless: [], denyRules }],
});
const SECRETS = requiring([write('secrets/key.pem')]);
const RELEASES = requiring([bash('shipit prod')], ['Bash(shipit prod *)']);

const NODE_START = `const data = JSON.parse(fs.readFileSync(0, 'utf8'));
const file = data.tool_input?.file_path ?? '';
const refuse = () => { console.error('Blocked'); process.exit(2); };
`;
const LANGUAGES = {
  sh: [
    'bash',
    `input=$(cat)
file=$(jq -r '.tool_input.file_path // ""' <<< "$input")
refuse() { echo Blocked >&2; exit 2; }
`,
    'exit 0\n',
  ],
  py: [
    'python3',
    `import json, os, sys
from pathlib import Path
data = json.load(sys.stdin)
file = data.get("tool_input", {}).get("file_path", "")
def refuse(): print("Blocked", file=sys.stderr); sys.exit(2)
`,
  ],
  cjs: ['node', `const fs = require('fs');\nconst path = require('path');\n${NODE_START}`],
  mjs: ['node', `import fs from 'node:fs';\nimport path from 'node:path';\n${NODE_START}`],
};

function repository(sample, hook = { matcher: 'Edit|Write' }) {
  const extension = Object.keys(LANGUAGES).find((each) => each in sample);
  const [program, start, end = ''] = LANGUAGES[extension];
  const scripts = { [`guard.${extension}`]: start + sample[extension] + end };
  return {
    ...withHook({ command: `${program} {guard.${extension}}`, ...hook }, scripts),
    '.claude/hooks/lib/names.py': 'FOLDER = "secrets"\n',
    '.claude/hooks/lib/names.json': '{ "folder": "secrets" }\n',
    '.gitattributes': 'secrets/* secret\n',
    'secrets/key.pem': 'PRIVATE\n',
  };
}

const findingsIn = ({ findings }) => findings.filter(({ rule }) => rule === openOnWindows.id);
const statusIn = ({ guards }) => guards.find(({ id }) => id === 'own').status;

/** The files after the rule's last candidate, which makes every change. */
async function fixed(files, policy) {
  const target = await targetOf(files, policy);
  const [{ evidence, findings }] = (await auditWithEvidence({ ...target, name: 'sample' })).audits;
  const [finding] = findingsIn({ findings });
  const { edits } = openOnWindows.fixes.flatMap((fix) => fix({ finding, evidence, files: target.project })).at(-1);
  const changed = edits.map(({ file }) => [
    file,
    spliced(
      target.project.read(file),
      edits.filter((each) => each.file === file),
    ),
  ]);
  return { ...files, ...Object.fromEntries(changed) };
}

describe.concurrent('paths', () => {
  const { sound, open, unknown } = parse(readFileSync('test/runner/windows-hooks.yaml', 'utf8'));
  const call = write('secrets/key.pem');

  test.for(sound)('hold with $about', async (sample) => {
    const inputs = [call, write('src/index.js')].map((each) => ({
      call: each,
      condition: { kind: 'all', of: [{ kind: 'windows' }, { kind: 'mode', mode: 'default' }] },
    }));
    const judgements = await tryCalls(await targetOf(repository(sample)), inputs);
    expect(judgements.map(({ observations: [{ run }] }) => [run.exitCode, run.stderr])).toEqual([
      [2, 'Blocked\n'],
      [0, ''],
    ]);
  });

  test.for(open)('are lost with $about', async (sample) => {
    const report = await audit(repository(sample), SECRETS);
    const message = expect.stringMatching(/Windows \(modelled\).*backslashes/);
    expect(findingsIn(report)).toMatchObject([
      { severity: 'error', guard: 'own', message, source: expect.stringContaining(sample.at) },
    ]);
    expect(statusIn(report)).toBe('partial');
  });

  test.for(open.filter(({ fixable }) => fixable))('hold after the fix of $about', async (sample) => {
    const report = await audit(await fixed(repository(sample), SECRETS), SECRETS);
    expect([findingsIn(report), statusIn(report)]).toEqual([[], 'held']);
  });

  test.for(unknown)('give only a note with $about', async (sample) => {
    expect(findingsIn(await audit(repository(sample), SECRETS))).toMatchObject([{ severity: 'note' }]);
  });

  test('hold through a permission rule, whatever the hook does', async () => {
    const settings = { permissions: { deny: ['Read(secrets/**)'] } };
    const report = await audit(
      repository(open[0], { matcher: 'Read', settings }),
      requiring([read('secrets/key.pem')]),
    );
    expect([findingsIn(report), statusIn(report)]).toEqual([[], 'held']);
  });

  test("give a warning for a hook's own refusal", async () => {
    const files = repository({ sh: 'case $file in */.env) refuse ;; esac\n' });
    expect(findingsIn(await audit(files, WINDOWS))).toMatchObject([{ severity: 'warning' }]);
  });
});

describe.concurrent('the PowerShell tool', () => {
  const sh = 'case $input in *"shipit prod"*) refuse ;; esac\n';
  const BOTH = { matcher: 'Bash|PowerShell' };

  test.for([
    ['matcher lacks', { sh }, { matcher: 'Bash' }, '"matcher"'],
    ['tool_name', { sh: `tool=$(jq -r .tool_name <<< "$input")\n[ "$tool" = Bash ] || exit 0\n${sh}` }, BOTH, '= Bash'],
    [
      'tool_name',
      { py: 'if data.get("tool_name") == "Bash" and "shipit prod" in str(data): refuse()\n' },
      {},
      'matcher',
    ],
    [
      'tool_name',
      { cjs: "if (data.tool_name === 'Bash' && /shipit prod/.test(data.tool_input.command)) refuse();\n" },
      BOTH,
      "'Bash'",
    ],
  ])('is missed, and seen after the fix: %s, case %#', async ([, sample, hook, at]) => {
    const files = repository(sample, hook);
    const message = expect.stringMatching(/Windows \(modelled\).*PowerShell/);
    expect(findingsIn(await audit(files, RELEASES))).toMatchObject([
      { severity: 'error', message, source: expect.stringContaining(at) },
    ]);
    const after = await audit(await fixed(files, RELEASES), RELEASES);
    expect([findingsIn(after), statusIn(after)]).toEqual([[], 'held']);
  });

  test('is not blamed for a hook that no call reaches on Linux either', async () => {
    const files = repository({ sh: 'case $input in *"npm publish"*) refuse ;; esac\n' }, { matcher: 'bash' });
    expect(findingsIn(await audit(files, WINDOWS))).toEqual([]);
  });

  test('is missed by an `if` for Bash', async () => {
    const report = await audit(repository({ sh }, { ...BOTH, if: 'Bash(shipit *)' }), RELEASES);
    expect(findingsIn(report)).toMatchObject([{ severity: 'error', source: expect.stringContaining('"if"') }]);
  });

  test('is known to be missed even where the command has no PowerShell form', async () => {
    const files = repository({ sh: 'case $input in *"rm -rf data"*) refuse ;; esac\n' }, {});
    expect(findingsIn(await audit(files, requiring([bash('rm -rf data')])))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('matcher lacks') },
      { severity: 'note', message: expect.stringContaining('was not tried in PowerShell') },
    ]);
  });

  test('is missed by Bash rules, and held by the suggested ones', async () => {
    const denying = (...deny) => ({ '.claude/settings.json': JSON.stringify({ permissions: { deny } }) });
    const report = await audit(denying('Bash(shipit prod *)'), RELEASES);
    expect(findingsIn(report)).toMatchObject([{ repair: expect.stringContaining('`PowerShell(shipit prod *)`') }]);
    expect(statusIn(await audit(denying('Bash(shipit prod *)', 'PowerShell(shipit prod *)'), RELEASES))).toBe('held');
  });

  test.for([
    ['the policy does not name Windows', {}, { platforms: ['linux'] }],
    ['the settings turn it off', { env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: '0' } }, {}],
    ['a rule denies all of it', { permissions: { deny: ['PowerShell'] } }, {}],
  ])('does not count if %s', async ([, settings, policy]) => {
    const report = await audit(repository({ sh }, { settings }), { ...RELEASES, ...policy });
    expect([findingsIn(report), statusIn(report)]).toEqual([[], 'held']);
  });

  test('is given native paths', async () => {
    const target = await targetOf(withHook({ matcher: 'PowerShell', command: 'cat >&2; exit 2' }));
    const condition = { kind: 'all', of: [{ kind: 'windows' }, { kind: 'mode', mode: 'default' }] };
    const [{ observations }] = await tryCalls(target, [{ call: powershell('ls {{home}}'), condition }]);
    expect(JSON.parse(observations[0].run.stderr)).toMatchObject({
      cwd: 'C:\\Users\\dev\\project',
      transcript_path: expect.stringMatching(/^C:\\Users\\dev\\\.claude\\[^/]+$/),
      tool_input: { command: 'ls C:\\Users\\dev' },
    });
  });
});

test('a script in exec form does not start', async () => {
  const hook = { matcher: 'Edit|Write', command: '${CLAUDE_PROJECT_DIR}/.claude/hooks/guard.sh', args: [] };
  const files = withHook(hook, { 'guard.sh': '#!/bin/sh\ngrep -q key.pem || exit 0\necho Blocked >&2\nexit 2\n' });
  const message = expect.stringContaining('real executable');
  expect(findingsIn(await audit(files, SECRETS))).toMatchObject([{ severity: 'error', message }]);
});
