import { auditFolders } from '../../../src/commands/audit/folders.ts';
import { policyOf, sandbox } from '../org/support.ts';

export const SETTINGS = '.claude/settings.json';
export const SCRIPT = '.claude/hooks/guard.sh';

export const NO_GUARDS = 'guards:\n  env-files: off\n  destructive-commands: off\n';
export const PROD = `${NO_GUARDS}  prod:\n    stop: [{ bash: shipit prod }]\n    allow: [{ bash: shipit status }]\n`;

export const guard = (exit = 2, mode = '755') => ({
  content: `#!/bin/sh\nif grep -i 'shipit prod' >/dev/null; then\n  echo 'Refused: use the pipeline.' >&2\n  exit ${exit}\nfi\nexit 0\n`,
  mode,
});

export const hooked = (command = `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`, more = {}) =>
  JSON.stringify({ ...more, hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] } });

export const DENYING = JSON.stringify({ permissions: { deny: ['Bash(shipit prod*)'] } });
export const SOUND = { [SETTINGS]: hooked(), [SCRIPT]: guard() };

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, entry]) => [`${folder}/${file}`, entry]));

export async function auditFolder(folder, policy = PROD, more = {}) {
  const { repositories } = await auditFolders([folder], { organisation: await policyOf(policy), sandbox, ...more });
  return repositories[0];
}

/** Each error and warning, as its rule and file. */
export const problems = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'note').map(({ rule, file }) => `${rule} ${file}`);
