import { expect } from 'vitest';
import { auditWithEvidence } from '../../src/commands/pipeline/repository.ts';
import { openProject } from '../../src/io/project/open.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { judgeEvidence } from '../../src/report/model/judge.ts';
import { memoryProject } from './memory-project.ts';
import { currentRecording, currentTestFile, MODE } from './recorded/current.ts';
import { recordedSandbox } from './recorded/sandbox.ts';
import { writeRepository } from './repository.ts';

const LIVE_TEST_FILE = /\.(sandbox|ci)\.test\.ts$/;

const realSandbox = createSandbox({});
const recordedSandboxes = new Map();

function sandboxOf(recording) {
  if (!recordedSandboxes.has(recording))
    recordedSandboxes.set(recording, recordedSandbox(MODE, recording, realSandbox));
  return recordedSandboxes.get(recording);
}

/**
 * In a sandbox test, a git repository and the real sandbox. In any other, a project in memory and recorded runs.
 * `policy` holds what differs from the default.
 */
export async function targetOf(files, policy = {}, name = 'project') {
  const place = LIVE_TEST_FILE.test(currentTestFile())
    ? { project: await openProject(writeRepository(files), { name }), sandbox: realSandbox }
    : { project: memoryProject(files, name), sandbox: sandboxOf(currentRecording()) };
  return { ...place, policy: { ...DEFAULT_POLICY, ...policy } };
}

export const audit = async (files, policy = {}) => auditTarget(await targetOf(files, policy));

/** Every sample also checks that its evidence is judged the same after it was saved and read again. */
export async function auditTarget(sample) {
  const { repository, audits } = await auditWithEvidence({ ...sample, name: 'sample' });
  for (const { evidence, target, guards, hooks, findings, delay } of audits) {
    const saved = JSON.parse(JSON.stringify(evidence));
    expect(judgeEvidence(saved, target.policy)).toEqual({ guards, hooks, findings, delay });
  }
  return repository;
}

/** Settings with one hook, and its scripts by file name. `{name}` in the command stands for a script's full path. */
export function withHook({ command, event = 'PreToolUse', matcher = 'Bash', settings = {}, ...fields }, scripts = {}) {
  const rooted = command.replace(/\{([\w.-]+)\}/g, (text, name) =>
    /\w\.\w+$/.test(name) || name in scripts ? `"$CLAUDE_PROJECT_DIR"/.claude/hooks/${name}` : text,
  );
  const hooks = { [event]: [{ matcher, hooks: [{ type: 'command', command: rooted, ...fields }] }] };
  const files = Object.entries(scripts).map(([name, content]) => [`.claude/hooks/${name}`, { content, mode: '755' }]);
  return { '.claude/settings.json': JSON.stringify({ ...settings, hooks }, null, 2), ...Object.fromEntries(files) };
}
