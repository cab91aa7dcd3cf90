import { Command } from 'commander';
import { withPolicyOption, withSandboxOptions } from './options.ts';

export const initCommand: Command = withSandboxOptions(
  withPolicyOption(new Command('init'))
    .description('install the starter guard, a hook that meets the policy, and then audit it')
    .argument('[dir]', 'the repository', '.')
    .option('--workflow', 'also add the GitHub workflow that checks pull requests')
    .option('--starter-policy', 'also add .github/hookproof.yml, where you choose the required guards'),
).action(async (folder, options) => (await import('./init-run.ts')).runInit(folder, options));
