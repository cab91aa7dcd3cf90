import { auditRepository } from '../../src/commands/pipeline/repository.ts';
import { openProject } from '../../src/io/project/open.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { writeRepository } from './repository.ts';

const sandbox = createSandbox({});

export async function targetOf(files, policy = {}) {
  return { project: await openProject(writeRepository(files)), policy: { ...DEFAULT_POLICY, ...policy }, sandbox };
}

/** Audits sample files in the real sandbox. `policy` holds what differs from the default. */
export async function audit(files, policy = {}) {
  return auditRepository({ ...(await targetOf(files, policy)), name: 'sample' });
}

/** Settings with one hook, and its scripts by file name. `{name}` in the command stands for a script's full path. */
export function withHook({ command, event = 'PreToolUse', matcher = 'Bash', settings = {}, ...fields }, scripts = {}) {
  const rooted = command.replace(/\{(\w[\w-]*\.\w+)\}/g, '"$CLAUDE_PROJECT_DIR"/.claude/hooks/$1');
  const hooks = { [event]: [{ matcher, hooks: [{ type: 'command', command: rooted, ...fields }] }] };
  const files = Object.entries(scripts).map(([name, content]) => [`.claude/hooks/${name}`, { content, mode: '755' }]);
  return { '.claude/settings.json': JSON.stringify({ ...settings, hooks }, null, 2), ...Object.fromEntries(files) };
}

/** Rules that can be true of a sound hook as the catalogue grows. */
const ABOUT_COVERAGE = ['guard-missing', 'guard-gap', 'false-alarm', 'unverified'];

/** The errors and warnings against the hooks themselves. */
export function faultsIn({ findings }) {
  return findings.filter(({ rule, severity }) => severity !== 'note' && !ABOUT_COVERAGE.includes(rule));
}
