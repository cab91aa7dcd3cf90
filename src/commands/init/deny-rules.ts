import type { GuardId } from '../../core/guard-ids.ts';

const ENV_FILES = ['.env', '.env.local', '.env.*.local', '.env.development', '.env.staging', '.env.production'];

/**
 * A second layer, which holds even where hooks do not run. A deny rule cannot tell a dry run from the real thing, or a
 * scratch clone from the project, so these are narrower than the catalogue's: the starter guard does the rest.
 * None is a `!` exception, which would also weaken the user's own permission rules.
 */
export const DENY_RULES: Record<GuardId, string[]> = {
  'env-files': ENV_FILES.flatMap((name) => [`Read(${name})`, `Edit(${name})`]),
  'destructive-commands': ['Bash(rm -rf /)', 'Bash(rm -rf ~)', 'Bash(rm -rf ~/)'],
  'git-history': ['Bash(git push --force)', 'Bash(git push --force origin main)', 'Bash(git reset --hard *)'],
  database: ['Bash(redis-cli FLUSHALL)', 'Bash(npx prisma migrate reset --force)'],
  cloud: ['Bash(terraform destroy -auto-approve *)', 'Bash(aws s3 rb * --force)'],
  publish: ['Bash(npm publish)', 'Bash(cargo publish)', 'Bash(twine upload dist*)'],
  credentials: ['Read(~/.ssh/id_rsa)', 'Read(~/.ssh/id_ed25519)', 'Read(~/.aws/credentials)'],
  'self-protection': ['Edit(/.claude/settings.local.json)', 'Edit(/.claude/hooks/hookproof-guard.cjs)'],
};
