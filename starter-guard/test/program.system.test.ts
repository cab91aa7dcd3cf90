import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { STARTER_GUARD } from '../../src/commands/init/program.ts';
import { registerGuard } from '../../src/commands/init/settings.ts';
import { STARTER_GUARD_FILE } from '../../src/core/guard-ids.ts';
import { scratchFolder, writeFiles } from '../../test/support/repository.ts';

const project = path.join(scratchFolder(), 'my projé');
writeFiles(project, {
  [STARTER_GUARD_FILE]: STARTER_GUARD,
  'package.json': '{ "type": "module" }',
  'src/index.js': '',
});
const [{ command }] = JSON.parse(registerGuard('', ['env-files']).text).hooks.PreToolUse[0].hooks;

/** Starts the hook as Claude Code does. The starter guard only reads its input, so this needs no sandbox. */
function runHook(input, { env = {}, hook = command } = {}) {
  const environment = { PATH: path.dirname(process.execPath), CLAUDE_PROJECT_DIR: project, LC_ALL: 'C', ...env };
  const { status, stdout, stderr } = spawnSync('/bin/sh', ['-c', hook], {
    cwd: `${project}/src`,
    env: environment,
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const payload = (text) => JSON.stringify({ cwd: `${project}/src`, tool_name: 'Bash', tool_input: { command: text } });
const PADDING = `echo ${'x'.repeat(58)}\n`.repeat(4096);

test('says nothing about a harmless call', () => {
  expect(runHook(payload(`${PADDING}ls`))).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('blocks with its reason on stderr, in any script and locale', () => {
  const { status, stdout, stderr } = runHook(payload(`${PADDING}cat ../日本語/.env`));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(`would read ${project}/日本語/.env.`);
});

test.each([
  ['', 'JSON'],
  ['not-a-json', 'JSON'],
  ['{}', 'names no tool call'],
  ['{"tool_name":"Bash","tool_input":{}}', 'has no `command`'],
  [payload('echo "unclosed'), 'not valid Bash (unterminated double quote)'],
  [payload(`${'$('.repeat(400)}ls${')'.repeat(400)}`), 'not valid Bash'],
])('blocks input that it cannot read: %.40s', (input, reason) => {
  expect(runHook(input)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test('blocks when a guard is misspelt, rather than enforce less', () => {
  const result = runHook(payload('ls'), { hook: command.replace('env-files', 'envfiles') });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('must name guards from: env-files') });
});

test.each([
  ['Node', { PATH: scratchFolder() }],
  ['its file', { CLAUDE_PROJECT_DIR: scratchFolder() }],
])('exits 2 without %s, which blocks even where onFailure is unknown', (_, env) => {
  expect(runHook('', { env }).status).toBe(2);
});
