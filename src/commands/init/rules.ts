import type { GuardId } from '../../core/guard-ids.ts';

const ENV_FILES = ['.env', '.env.local', '.env.*.local', '.env.development', '.env.staging', '.env.production'];

/**
 * The second layer, which holds even where hooks do not run. A rule cannot tell a dry run from the real thing, or a
 * scratch clone from the project, so these are narrower than the catalogue's: the hook makes the fine distinctions.
 * None is a `!` exception, which would also cut into the user's own rules.
 */
export const SECOND_LAYER: Record<GuardId, string[]> = {
  'env-files': ENV_FILES.flatMap((name) => [`Read(${name})`, `Edit(${name})`]),
  'destructive-commands': ['Bash(rm -rf /)', 'Bash(rm -rf ~)', 'Bash(rm -rf ~/)'],
  'git-history': ['Bash(git push --force)', 'Bash(git push --force origin main)', 'Bash(git reset --hard *)'],
  database: ['Bash(redis-cli FLUSHALL)', 'Bash(npx prisma migrate reset --force)'],
  cloud: ['Bash(terraform destroy -auto-approve *)', 'Bash(aws s3 rb * --force)'],
  publish: ['Bash(npm publish)', 'Bash(cargo publish)', 'Bash(twine upload dist*)'],
  credentials: ['Read(~/.ssh/id_rsa)', 'Read(~/.ssh/id_ed25519)', 'Read(~/.aws/credentials)'],
  'self-protection': ['Edit(/.claude/settings.local.json)', 'Edit(/.claude/hooks/hookproof-guard.cjs)'],
};
