import { Command } from 'commander';
import { withPolicyOption, withSandboxOptions } from './options.ts';

export const initCommand: Command = withSandboxOptions(
  withPolicyOption(new Command('init'))
    .description('install a guard that passes the policy, then audit to prove it')
    .argument('[dir]', 'the repository', '.')
    .option('--workflow', 'also add the GitHub workflow that checks pull requests')
    .option('--starter-policy', 'also add .github/hookproof.yml, in which to choose guards'),
).action(async (folder, options) => (await import('./init-run.ts')).runInit(folder, options));
