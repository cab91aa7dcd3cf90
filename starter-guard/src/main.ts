// The PreToolUse hook. Its arguments are the guards to enforce. Exit 2 blocks the call, and stderr tells the model why.
import { readFileSync, writeSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { messageOf } from '../../src/core/errors.ts';
import { GUARD_IDS } from '../../src/core/guard-ids.ts';
import { decide } from './decide.ts';
import { disk } from './disk.ts';
import { resolvePath } from './paths.ts';

function reasonToBlock(guards: string[]): string | undefined {
  const unknown = guards.find((id) => !GUARD_IDS.some((known) => known === id));
  if (guards.length === 0 || unknown !== undefined) {
    throw new Error(`its command in .claude/settings.json must name guards from: ${GUARD_IDS.join(', ')}`);
  }
  const { tool_name: tool, tool_input: input, cwd = process.cwd() } = JSON.parse(readFileSync(0, 'utf8'));
  if (typeof tool !== 'string' || typeof input !== 'object' || input === null) {
    throw new Error('its input names no tool call');
  }
  return decide({ tool, input }, guards, {
    home: resolvePath('/', homedir()),
    project: resolvePath('/', process.env.CLAUDE_PROJECT_DIR || cwd),
    cwd: resolvePath('/', cwd),
    temporary: resolvePath('/', tmpdir()),
    disk,
  })?.message;
}

function block(message: string): void {
  process.exitCode = 2;
  writeSync(2, `${message}\n`);
}

try {
  const message = reasonToBlock(process.argv.slice(2));
  if (message !== undefined) block(message);
} catch (error) {
  block(`Blocked: hookproof's starter guard could not check this call, because ${messageOf(error)}.`);
}
